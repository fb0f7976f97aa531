// Orders that make a quicksort quadratic, as the hackers of a Codeforces round write them.
#ifndef TESTDATA_SORT_HACKS_H
#define TESTDATA_SORT_HACKS_H

#include <stddef.h>
#include <stdint.h>

// These are for a pivot that is the middle value, or the median of that, the first and the last.
// Each takes ascending values. With an odd n, it does not matter how the middle is rounded.

void order_against_hoare(uint64_t *values, size_t n);     // two indices run towards each other
void order_against_lomuto(uint64_t *values, size_t n);    // one index; or lists are filtered
void order_against_front(uint64_t *values, size_t n);     // the pivot is first swapped to the front
void order_against_three_way(uint64_t *values, size_t n); // and then equal values are gathered

// For Arrays.sort() of Java 8 to 13, which has two pivots. It too takes ascending values.
void order_against_java(uint64_t *values, size_t n);

#endif
