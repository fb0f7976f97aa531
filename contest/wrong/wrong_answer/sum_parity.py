#!/usr/bin/env python3
# Tests the parity of the sum, which is only the lowest bit of the Grundy value.
for _ in range(int(input())):
    input()
    print("YES" if sum(map(int, input().split())) % 2 else "NO")
