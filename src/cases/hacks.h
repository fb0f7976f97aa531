// Inputs that make common code quadratic, as the hackers of a Codeforces round write them.
#ifndef CASES_HACKS_H
#define CASES_HACKS_H

#include "cases/random.h"

// ---- Hash tables. These write n keys, in no order, which the caller is to keep within `max`.

// For C++'s unordered_map or unordered_set, while it has that many buckets. It outgrows them once
// it holds `capacity` keys: as many, unless the program has lowered its max_load_factor.
void keys_against_chains(uint64_t *keys, size_t n, uint64_t max, uint64_t buckets,
                         uint64_t capacity, rng *random);

// For CPython, whose dict and set differ in how many slots they try before each jump.
enum { DICT_PROBES = 1, SET_PROBES = 10 };
void keys_against_python(uint64_t *keys, size_t n, uint64_t max, unsigned probes, rng *random);

// From ascending keys, the order that fills a table first and then searches it.
void order_repeats_last(uint64_t *keys, size_t n);

// ---- Quicksort, whose pivot is the middle value, or the median of that, the first and the last.
// Each takes ascending values. With an odd n, it does not matter how the middle is rounded.

void order_against_hoare(uint64_t *values, size_t n);     // two indices run towards each other
void order_against_lomuto(uint64_t *values, size_t n);    // one index; or lists are filtered
void order_against_front(uint64_t *values, size_t n);     // the pivot is first swapped to the front
void order_against_three_way(uint64_t *values, size_t n); // and then equal values are gathered

// For Arrays.sort() of Java 8 to 13, which has two pivots. It too takes ascending values.
void order_against_java(uint64_t *values, size_t n);

#endif
