# Asks the shared library who wins. Usage: python3 solve.py PATH_OF_THE_LIBRARY
import sys
from ctypes import CDLL, byref, c_bool, c_size_t, c_uint64

GAME_ENIGMATIC, NORMAL, THREADS = 0, 0, 1

library = CDLL(sys.argv[1])
values = (c_uint64 * 4)(3, 5, 5, 8)
wins = c_bool()
status: int = library.enig_wins(GAME_ENIGMATIC, NORMAL, values, c_size_t(len(values)), THREADS, byref(wins))
if status != 0:
    sys.exit(f"enig_wins() gave status {status}")
print("YES" if wins.value else "NO")
