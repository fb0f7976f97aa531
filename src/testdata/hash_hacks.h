// Keys that make a hash table quadratic, as the hackers of a Codeforces round choose them. These
// write n keys, in no order, which the caller is to keep within `max`.
#ifndef TESTDATA_HASH_HACKS_H
#define TESTDATA_HASH_HACKS_H

#include "testdata/random.h"

// For C++'s unordered_map or unordered_set, while it has that many buckets. It outgrows them once
// it holds `capacity` keys: as many, unless the program has lowered its max_load_factor.
void keys_against_chains(uint64_t *keys, size_t n, uint64_t max, uint64_t buckets,
                         uint64_t capacity, rng *random);

// For such a table that never grows. Its keys are these times its count of buckets.
void multipliers_for_one_chain(uint64_t *multipliers, size_t n, uint64_t max, rng *random);

// For CPython, whose dict and set differ in how many slots they try before each jump.
enum { DICT_PROBES = 1, SET_PROBES = 10 };
void keys_against_python(uint64_t *keys, size_t n, uint64_t max, unsigned probes, rng *random);

// From ascending keys, the order that fills a table first and then searches it.
void order_repeats_last(uint64_t *keys, size_t n);

#endif
