// What the solver works out of a case, piece by piece.
#ifndef LIB_SOLVER_HEAP_SUM_H
#define LIB_SOLVER_HEAP_SUM_H

#include "enigmatic.h"
#include "lib/base/compiler.h"

typedef struct {
    uint64_t xor_of_sizes;
    uint64_t big_heaps; // how many hold 2 or more, which only misère play asks
} heap_sum;

static inline heap_sum join_sums(heap_sum a, heap_sum b) {
    return (heap_sum){a.xor_of_sizes ^ b.xor_of_sizes, a.big_heaps + b.big_heaps};
}

// The hint keeps normal play from waiting for the count of big heaps: 5% of a tiny case's move.
static inline uint64_t grundy_of_sum(heap_sum sum, enig_convention convention) {
    if (__builtin_expect(convention == ENIG_NORMAL, true))
        return sum.xor_of_sizes;
    return sum.xor_of_sizes ^ (sum.big_heaps == 0);
}

// Of some neighbouring values. The share of the lowest is not in the sum yet, since that may depend
// on the value below it.
typedef struct {
    heap_sum sum;
    uint64_t lowest, highest;
} run_summary;

#endif
