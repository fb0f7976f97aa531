#!/usr/bin/env python3
# Crashes: the array has room for 10^5 values, but a case can have three times as many. This example
# is in Python because in C the same mistake might hang or give a wrong answer instead of crashing.
a: list[int] = [0] * 100005
for _ in range(int(input())):
    n = int(input())
    rows: int = 0
    for i, value in enumerate(sorted(map(int, input().split())), 1):
        a[i] = value
        rows ^= (a[i] - a[i - 1]) % 2 * (n + 1 - i)
    print("YES" if rows else "NO")
