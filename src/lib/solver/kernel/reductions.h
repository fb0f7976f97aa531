// The loops of step 4, one for each tuned game. The files in games/ explain the formulas.
#ifndef LIB_SOLVER_KERNEL_REDUCTIONS_H
#define LIB_SOLVER_KERNEL_REDUCTIONS_H

#include "lib/simd/simd.h"
#include "lib/solver/kernel.h"

// Keys from `first` on, and zeros in place of those past `count`.
STEP vector load_inside(const key *keys, size_t count, size_t first) {
    return load_vector(keys + first) & first_lanes((ptrdiff_t)(count - first));
}

STEP vector row_terms(vector keys, vector ranks) {
    vector is_odd = -(keys & 1);
    return (ranks ^ (ranks - 1)) & is_odd;
}

TARGET static heap_sum fold_rows(const void *run, size_t count, uint32_t rank, bool count_big) {
    const key *keys = run;
    vector ranks = rank - lane_numbers();
    vector terms = {0};
    size_t first = 0;
    for (; first + LANES <= count; first += LANES) {
        terms ^= row_terms(load_vector(keys + first), ranks);
        ranks -= LANES;
    }
    if (first < count)
        terms ^= row_terms(load_inside(keys, count, first), ranks);
    heap_sum sum = {.xor_of_sizes = xor_of_lanes(terms)};
    if (count_big && rank >= 2 && rank - 2 < count)
        sum.big_heaps = keys[rank - 2];
    return sum;
}

// Starting from an even rank, each pair of lanes is one heap:
//
//     keys     2 3   7 9
//     steps    . 1   . 2
STEP void add_steps(vector pairs, bool count_big, vector *all_steps, vector *big_steps) {
    vector is_upper = -(lane_numbers() % 2);
    vector steps = (pairs - flip_lanes(pairs, 1)) & is_upper;
    *all_steps ^= steps;
    if (count_big)
        *big_steps += (vector)(steps > 1) & 1;
}

TARGET static heap_sum fold_staircase(const void *run, size_t count, uint32_t rank,
                                      bool count_big) {
    const key *keys = (const key *)run - rank % 2;
    size_t paired = (count + rank % 2) / 2 * 2;
    vector all_steps = {0};
    vector big_steps = {0};
    size_t first = 0;
    for (; first + LANES <= paired; first += LANES)
        add_steps(load_vector(keys + first), count_big, &all_steps, &big_steps);
    if (first < paired)
        add_steps(load_inside(keys, paired, first), count_big, &all_steps, &big_steps);
    return (heap_sum){xor_of_lanes(all_steps), count_big ? sum_of_lanes(big_steps) : 0};
}

#endif
