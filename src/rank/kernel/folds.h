// The loops of step 4, one for each tuned game. The files in games/ explain the formulas.
#ifndef RANK_KERNEL_FOLDS_H
#define RANK_KERNEL_FOLDS_H

#include "rank/kernel.h"
#include "simd/simd.h"

// Keys from `first` on, and zeros in place of those past `count`.
STEP vector load_inside(const key *keys, size_t count, size_t first) {
    return load_vector(keys + first) & first_lanes((ptrdiff_t)(count - first));
}

TARGET static heap_sum fold_rows(const void *run, size_t count, uint32_t rank, bool count_big) {
    const key *keys = run;
    vector ranks = rank - lane_numbers();
    vector terms = {0};
    for (size_t first = 0; first < count; first += LANES) {
        vector is_odd = -(load_inside(keys, count, first) & 1);
        terms ^= (ranks ^ (ranks - 1)) & is_odd;
        ranks -= LANES;
    }
    heap_sum sum = {.xor_of_sizes = xor_of_lanes(terms)};
    if (count_big && rank >= 2 && rank - 2 < count)
        sum.big_heaps = keys[rank - 2];
    return sum;
}

// Starting from an even rank, each pair of lanes is one heap:
//
//     keys     2 3   7 9
//     steps    . 1   . 2
TARGET static heap_sum fold_staircase(const void *run, size_t count, uint32_t rank,
                                      bool count_big) {
    const key *keys = (const key *)run - rank % 2;
    size_t paired = (count + rank % 2) / 2 * 2;
    vector is_upper = -(lane_numbers() % 2);
    vector all_steps = {0};
    vector big_steps = {0};
    for (size_t first = 0; first < paired; first += LANES) {
        vector pairs = load_inside(keys, paired, first);
        vector steps = (pairs - flip_lanes(pairs, 1)) & is_upper;
        all_steps ^= steps;
        big_steps += (vector)(steps > 1) & 1;
    }
    return (heap_sum){xor_of_lanes(all_steps), count_big ? sum_of_lanes(big_steps) : 0};
}

#endif
