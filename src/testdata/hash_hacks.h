// Anti-hash tests: keys that make a hash table take quadratic time, like the hacks in a Codeforces
// round. Each generator writes n keys, unsorted. A key can exceed a very small `max`, so the caller
// must clamp the keys.
#ifndef TESTDATA_HASH_HACKS_H
#define TESTDATA_HASH_HACKS_H

#include "testdata/random.h"

// Targets C++'s unordered_map and unordered_set while the table has `buckets` buckets. The table is
// rehashed when it holds `capacity` keys, which is `buckets` times its max_load_factor.
void keys_against_unordered_map(uint64_t *keys, size_t n, uint64_t max, uint64_t buckets,
                                uint64_t capacity, rng *random);

// Targets an unordered_map that was reserved in advance, and so is never rehashed. To get the keys,
// multiply the results by the table's bucket count.
void multipliers_against_reserved_map(uint64_t *multipliers, size_t n, uint64_t max, rng *random);

// Targets CPython's dict or set. They differ in how many consecutive slots they probe before they
// jump to another part of the table.
enum { DICT_LINEAR_PROBES = 1, SET_LINEAR_PROBES = 10 };
void keys_against_python(uint64_t *keys, size_t n, uint64_t max, unsigned linear_probes,
                         rng *random);

// Reorders ascending keys so that the distinct keys come first, and all the repeats follow. The
// distinct keys fill the table, and each repeat is then a slow lookup.
void order_repeats_last(uint64_t *keys, size_t n);

#endif
