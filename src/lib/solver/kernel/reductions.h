// The inner loops of step 4 in solver.h, one for each tuned game. The files in games/ explain the
// formulas.
#ifndef LIB_SOLVER_KERNEL_REDUCTIONS_H
#define LIB_SOLVER_KERNEL_REDUCTIONS_H

#include "lib/simd/simd.h"
#include "lib/solver/kernel.h"

// Loads a vector of keys from index `first`, with zeros in the lanes at or beyond index `count`.
SIMD_INLINE vector load_partial_vector(const key *keys, size_t count, size_t first) {
    return load_vector(keys + first) & first_lanes_mask((ptrdiff_t)(count - first));
}

SIMD_INLINE vector row_terms(vector keys, vector ranks) {
    vector is_odd = -(keys & 1);
    return (ranks ^ (ranks - 1)) & is_odd;
}

TARGET static heap_sum reduce_rows(const void *sorted_keys, size_t count, uint32_t rank,
                                   bool count_big_heaps) {
    const key *keys = sorted_keys;
    vector ranks = rank - lane_indices();
    vector terms = {0};
    size_t first = 0;
    for (; first + LANES <= count; first += LANES) {
        terms ^= row_terms(load_vector(keys + first), ranks);
        ranks -= LANES;
    }
    if (first < count)
        terms ^= row_terms(load_partial_vector(keys, count, first), ranks);
    heap_sum sum = {.xor_of_sizes = xor_of_lanes(terms)};
    if (count_big_heaps && rank >= 2 && rank - 2 < count)
        sum.big_heap_count = keys[rank - 2];
    return sum;
}

// If the first lane has an even rank, the gap within each pair of lanes is one heap:
//
//     keys     2 3   7 9
//     gaps     . 1   . 2
SIMD_INLINE void add_gaps(vector pairs, bool count_big_heaps, vector *xor_of_gaps,
                          vector *big_gap_counts) {
    vector is_upper = -(lane_indices() % 2);
    vector gaps = (pairs - permute_by_xor(pairs, 1)) & is_upper;
    *xor_of_gaps ^= gaps;
    if (count_big_heaps)
        *big_gap_counts += (vector)(gaps > 1) & 1;
}

TARGET static heap_sum reduce_staircase(const void *sorted_keys, size_t count, uint32_t rank,
                                        bool count_big_heaps) {
    const key *keys = (const key *)sorted_keys - rank % 2;
    size_t paired_count = (count + rank % 2) / 2 * 2;
    vector xor_of_gaps = {0};
    vector big_gap_counts = {0};
    size_t first = 0;
    for (; first + LANES <= paired_count; first += LANES)
        add_gaps(load_vector(keys + first), count_big_heaps, &xor_of_gaps, &big_gap_counts);
    if (first < paired_count)
        add_gaps(load_partial_vector(keys, paired_count, first), count_big_heaps, &xor_of_gaps,
                 &big_gap_counts);
    return (heap_sum){xor_of_lanes(xor_of_gaps),
                      count_big_heaps ? sum_of_lanes(big_gap_counts) : 0};
}

#endif
