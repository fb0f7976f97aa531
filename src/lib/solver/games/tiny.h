// The scalar solver for tiny cases. Each game includes its own copy of this code, so that its
// sum_of_copies() is inlined. Calling that function through a pointer makes cases of 3 or 4 values
// take a third longer.
#ifndef LIB_SOLVER_GAMES_TINY_H
#define LIB_SOLVER_GAMES_TINY_H

#include "lib/solver/games/tuned_game.h"

// A branch-free insertion sort: each value is compared and exchanged with every value before it.
ALWAYS_INLINE void sort_tiny(const uint64_t *values, size_t n, uint64_t *sorted) {
    for (size_t i = 0; i < n; i++) {
        uint64_t inserted = values[i];
        for (size_t hole = i; hole > 0; hole--) {
            uint64_t other = sorted[hole - 1];
            sorted[hole] = MAX(other, inserted);
            inserted = MIN(other, inserted);
        }
        sorted[0] = inserted;
    }
}

ALWAYS_INLINE heap_sum sort_and_sum(const uint64_t *values, size_t n, uint64_t *sorted,
                                    sum_of_copies_function *sum_of_copies) {
    uint64_t ascending[MAX_TINY_CASE];
    sort_tiny(values, n, ascending);
    heap_sum sum = {0};
    uint64_t previous = 0;
    for (size_t i = 0; i < n; i++) {
        sorted[i] = ascending[i];
        sum = combine_sums(sum, sum_of_copies(ascending[i], 1, n - i, previous));
        previous = ascending[i];
    }
    return sum;
}

// Each call has a constant size, so that the loops unroll and the values stay in registers.
ALWAYS_INLINE heap_sum solve_tiny_with(const uint64_t *values, size_t n, uint64_t *sorted,
                                       sum_of_copies_function *sum_of_copies) {
    if (n == 1)
        return sort_and_sum(values, 1, sorted, sum_of_copies);
    if (n == 2)
        return sort_and_sum(values, 2, sorted, sum_of_copies);
    if (n == 3)
        return sort_and_sum(values, 3, sorted, sum_of_copies);
    if (n == MAX_TINY_CASE)
        return sort_and_sum(values, MAX_TINY_CASE, sorted, sum_of_copies);
    return (heap_sum){0};
}

#endif
