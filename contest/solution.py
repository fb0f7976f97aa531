#!/usr/bin/env python3
# Solves Codeforces gym 105805 F, "Enigmatic Game".
#
# Sort the values and draw them as columns of cells. A move shortens exactly one row, by any
# amount, so the game is Nim with the rows as heaps. Alice wins unless the row lengths xor to 0.
# There are a[i] - a[i-1] rows of length n - i, and two rows of equal length cancel each other.
import sys

numbers = map(int, sys.stdin.buffer.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    rows: int = 0
    previous: int = 0
    for i, value in enumerate(sorted(next(numbers) for _ in range(n))):
        if (value - previous) % 2:
            rows ^= n - i
        previous = value
    print("YES" if rows else "NO")
