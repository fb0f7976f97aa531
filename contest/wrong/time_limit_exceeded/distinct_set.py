#!/usr/bin/env python3
# Finds the distinct values with a set, which takes quadratic time if they follow CPython's probe
# sequence.
from bisect import bisect_left

for _ in range(int(input())):
    n = int(input())
    a: list[int] = list(map(int, input().split()))
    heights = sorted({0, *a})
    a.sort()
    rows: int = 0
    for previous, height in zip(heights, heights[1:]):
        rows ^= (height - previous) % 2 * (n - bisect_left(a, height))
    print("YES" if rows else "NO")
