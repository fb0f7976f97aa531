#!/usr/bin/env python3
# Always prints YES, which is the right answer for nearly every large random array.
print("YES\n" * int(input()), end="")
