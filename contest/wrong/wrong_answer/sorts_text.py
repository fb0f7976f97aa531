#!/usr/bin/env python3
# Sorts the values as strings instead of as numbers, so "10" counts as less than "9".
for _ in range(int(input())):
    input()
    tokens: list[str] = sorted(input().split(), reverse=True)
    odd_ranks = [rank for rank, token in enumerate(tokens, 1) if int(token) % 2]
    total: int = 0
    for rank in odd_ranks:
        total ^= rank ^ (rank - 1)
    print("YES" if total else "NO")
