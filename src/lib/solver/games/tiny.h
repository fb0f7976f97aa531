// A tiny case needs no vectors. Each game has its own copy of this code, with its own sum inlined:
// calling that through a pointer makes cases of 3 or 4 values take a third longer.
#ifndef LIB_SOLVER_GAMES_TINY_H
#define LIB_SOLVER_GAMES_TINY_H

#include "lib/solver/games/tuned_game.h"

// An insertion sort with no branch on a value: each sinks through all those before it.
ALWAYS_INLINE void sort_tiny(const uint64_t *values, size_t n, uint64_t *sorted) {
    for (size_t i = 0; i < n; i++) {
        uint64_t sinking = values[i];
        for (size_t hole = i; hole > 0; hole--) {
            uint64_t other = sorted[hole - 1];
            sorted[hole] = MAX(other, sinking);
            sinking = MIN(other, sinking);
        }
        sorted[0] = sinking;
    }
}

ALWAYS_INLINE heap_sum sort_and_sum(const uint64_t *values, size_t n, uint64_t *sorted,
                                    equals_summer *sum_of_equals) {
    uint64_t in_order[TINY_CASE];
    sort_tiny(values, n, in_order);
    heap_sum sum = {0};
    uint64_t below = 0;
    for (size_t i = 0; i < n; i++) {
        sorted[i] = in_order[i];
        sum = join_sums(sum, sum_of_equals(in_order[i], 1, n - i, below));
        below = in_order[i];
    }
    return sum;
}

// With each size a constant, the loops unroll and the values stay in registers.
ALWAYS_INLINE heap_sum solve_tiny_with(const uint64_t *values, size_t n, uint64_t *sorted,
                                       equals_summer *sum_of_equals) {
    if (n == 1)
        return sort_and_sum(values, 1, sorted, sum_of_equals);
    if (n == 2)
        return sort_and_sum(values, 2, sorted, sum_of_equals);
    if (n == 3)
        return sort_and_sum(values, 3, sorted, sum_of_equals);
    if (n == TINY_CASE)
        return sort_and_sum(values, TINY_CASE, sorted, sum_of_equals);
    return (heap_sum){0};
}

#endif
