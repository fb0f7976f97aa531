#!/usr/bin/env python3
# Uses the right formula, but forgets to sort the values.
for _ in range(int(input())):
    n = int(input())
    rows: int = 0
    for i, token in enumerate(input().split()):
        rows ^= int(token) % 2 * ((n - i) ^ (n - i - 1))
    print("YES" if rows else "NO")
