#!/usr/bin/env python3
# Loops over the rows one by one, but there can be 10^9 rows.
from bisect import bisect_left

for _ in range(int(input())):
    n = int(input())
    a: list[int] = sorted(map(int, input().split()))
    rows: int = 0
    for height in range(1, a[-1] + 1):
        rows ^= n - bisect_left(a, height)
    print("YES" if rows else "NO")
