// Anti-quicksort tests: orders that make a quicksort take quadratic time, like the hacks in a
// Codeforces round. Each function takes ascending values and reorders them in place.
#ifndef TESTDATA_SORT_HACKS_H
#define TESTDATA_SORT_HACKS_H

#include <stddef.h>
#include <stdint.h>

// The first four target a quicksort whose pivot is the middle element, or the median of the first,
// middle and last elements. If n is odd, they work whichever way the middle index is rounded.

// Hoare's partition: two indices move towards each other.
void order_against_hoare(uint64_t *values, size_t n);
// Lomuto's partition, which scans with one index. This also works against a quicksort that copies
// the smaller and the larger values into two new lists.
void order_against_lomuto(uint64_t *values, size_t n);
// Hoare's partition, after the pivot has been swapped to the front.
void order_against_front_pivot(uint64_t *values, size_t n);
// A three-way partition, after the pivot has been swapped to the front.
void order_against_three_way(uint64_t *values, size_t n);

// Targets the dual-pivot quicksort of Arrays.sort() in Java 8 to 13.
void order_against_java(uint64_t *values, size_t n);

#endif
