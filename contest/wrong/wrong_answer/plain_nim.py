#!/usr/bin/env python3
# Treats the columns (the values) as the Nim heaps, instead of the rows.
from functools import reduce
from operator import xor

for _ in range(int(input())):
    input()
    print("YES" if reduce(xor, map(int, input().split())) else "NO")
