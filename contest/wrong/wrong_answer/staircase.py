#!/usr/bin/env python3
# Uses the formula for staircase Nim, as an unofficial write-up does. It solves a different game.
for _ in range(int(input())):
    n = int(input())
    a: list[int] = [0] + sorted(map(int, input().split()))
    heaps: int = 0
    for i in range(n, 0, -2):
        heaps ^= a[i] - a[i - 1]
    print("YES" if heaps else "NO")
