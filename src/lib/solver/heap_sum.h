// The heap sum: the facts about a set of Nim heaps that determine its Grundy value. The solver
// computes it for each part of a case, and combines the results.
#ifndef LIB_SOLVER_HEAP_SUM_H
#define LIB_SOLVER_HEAP_SUM_H

#include "enigmatic.h"
#include "lib/base/compiler.h"

typedef struct {
    uint64_t xor_of_sizes;
    uint64_t big_heap_count; // heaps of size 2 or more; only misère play needs this count
} heap_sum;

static inline heap_sum combine_sums(heap_sum a, heap_sum b) {
    return (heap_sum){a.xor_of_sizes ^ b.xor_of_sizes, a.big_heap_count + b.big_heap_count};
}

// With the branch hint, normal play does not wait for the count of big heaps. That saves 5% of the
// time for a move in a tiny case.
static inline uint64_t grundy_of_sum(heap_sum sum, enig_convention convention) {
    if (__builtin_expect(convention == ENIG_NORMAL, true))
        return sum.xor_of_sizes;
    return sum.xor_of_sizes ^ (sum.big_heap_count == 0);
}

// The summary of a sorted run, or of a bucket. `sum` leaves out the contribution of the lowest
// value, because that contribution may depend on the next lower value of the case.
typedef struct {
    heap_sum sum;
    uint64_t lowest, highest;
} run_summary;

#endif
