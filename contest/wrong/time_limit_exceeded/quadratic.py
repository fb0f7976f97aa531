#!/usr/bin/env python3
# Takes quadratic time: it scans the whole array to find the length of each row.
for _ in range(int(input())):
    input()
    a: list[int] = list(map(int, input().split()))
    heights = sorted({0, *a})
    rows: int = 0
    for previous, height in zip(heights, heights[1:]):
        rows ^= (height - previous) % 2 * sum(value >= height for value in a)
    print("YES" if rows else "NO")
