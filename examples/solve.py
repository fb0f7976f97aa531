# Calls the shared library through ctypes, and prints YES if the first player wins from 3 5 5 8.
# Usage: python3 solve.py PATH_TO_SHARED_LIBRARY
import sys
from ctypes import CDLL, byref, c_bool, c_size_t, c_uint64

# These constants come from enigmatic.h.
ENIG_OK = 0
ENIG_GAME_ENIGMATIC = 0
ENIG_NORMAL = 0

library = CDLL(sys.argv[1])
values = (c_uint64 * 4)(3, 5, 5, 8)
threads = 1
wins = c_bool()
status: int = library.enig_wins(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, values, c_size_t(len(values)), threads, byref(wins))
if status != ENIG_OK:
    sys.exit(f"enig_wins() failed with status {status}")
print("YES" if wins.value else "NO")
