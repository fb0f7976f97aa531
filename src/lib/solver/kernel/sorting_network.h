// Batcher's sorting networks, in which no branch depends on a key. The keys form a matrix: each
// vector is a row, and each lane is a column. Every count is a constant once the call is inlined,
// so the loops unroll into straight-line code.
#ifndef LIB_SOLVER_KERNEL_SORTING_NETWORK_H
#define LIB_SOLVER_KERNEL_SORTING_NETWORK_H

#include "lib/simd/simd.h"
#include "lib/solver/workspace.h"

// Returns how many times 2 divides a number. For a power of two, that is its logarithm.
SIMD_INLINE size_t factors_of_two(size_t number) {
    return (size_t)__builtin_ctzll(number);
}

// ---- Sorting each column

// One round of an odd-even merge. Each column consists of sorted runs of `length` keys, which are
// merged in pairs; the last run may be shorter. The first round compares the corresponding keys of
// the two runs. Each later round halves the distance, and compares the inner neighbours that the
// previous round may have left out of order:
//
//     5 7 | 1 9      distance 2  --->   1 7 5 9      distance 1  --->   1 5 7 9
SIMD_INLINE void merge_round(vector *rows, size_t count, size_t length, size_t distance) {
    UNROLLED
    for (size_t i = 0; i < count - distance; i++) {
        bool starts_comparison = (i & distance) == (distance == length ? 0 : distance);
        bool stays_in_same_merge = i / (2 * length) == (i + distance) / (2 * length);
        if (starts_comparison && stays_in_same_merge)
            compare_exchange(&rows[i], &rows[i + distance]);
    }
}

SIMD_INLINE void odd_even_merge(vector *rows, size_t count, size_t length) {
    UNROLLED
    for (size_t round = 0; round <= factors_of_two(length); round++)
        merge_round(rows, count, length, length >> round);
}

// Sorts each column of `count` rows independently, by odd-even merge sort.
SIMD_INLINE void sort_columns(vector *rows, size_t count) {
    size_t levels = bit_length(count - 1);
    UNROLLED
    for (size_t level = 0; level < levels; level++)
        odd_even_merge(rows, count, (size_t)1 << level);
}

// Sorts bitonic columns, in fewer steps than sort_columns(). A bitonic sequence rises once and
// falls once, when it is read as a cycle. Comparing its two halves leaves two bitonic sequences,
// with the smaller keys in the first.
//
//     2 6 9 8 4 1   --->   2 4 1 | 8 6 9   --->   1 2 4 | 6 8 9
SIMD_INLINE void sort_bitonic_columns(vector *rows, size_t count) {
    UNROLLED
    for (size_t round = 1; round <= factors_of_two(count); round++) {
        size_t half = count >> round;
        UNROLLED
        for (size_t i = 0; i < count; i++)
            if (i / half % 2 == 0)
                compare_exchange(&rows[i], &rows[i + half]);
    }
    size_t odd_length = count >> factors_of_two(count);
    UNROLLED
    for (size_t part = 0; part < count / odd_length; part++)
        sort_columns(rows + part * odd_length, odd_length);
}

// ---- Merging the columns

// Compares each lane i of `a` with lane i ^ xor_mask of `b`, and puts the smaller key in the lane
// with the lower index. `a` and `b` may be the same vector.
SIMD_INLINE void compare_exchange_across_lanes(vector *a, vector *b, key xor_mask) {
    // Of two lanes that are compared, the higher one has this bit set in its index.
    key higher_lane_bit = (key)1 << (bit_length(xor_mask) - 1);
    vector low = *a;
    vector high = permute_by_xor(*b, xor_mask);
    compare_exchange(&low, &high);
    *b = permute_by_xor(blend_lanes(high, low, higher_lane_bit), xor_mask);
    *a = blend_lanes(low, high, higher_lane_bit);
}

// A bitonic merge of pairs of sorted runs that each fill `width` columns. A run is in column-major
// order, so that keys that are close together, which are compared most often, need no shuffle. The
// first round compares one run with the reverse of the other, which leaves both bitonic:
//
//     rows[0]   0 2 | 4 6      0 is compared with 7, 1 with 6, and so on
//     rows[1]   1 3 | 5 7
SIMD_INLINE void merge_columns(vector *rows, size_t count, size_t width) {
    UNROLLED
    for (size_t i = 0; i < (count + 1) / 2; i++)
        compare_exchange_across_lanes(&rows[i], &rows[count - 1 - i], (key)(2 * width - 1));
    UNROLLED
    for (size_t round = 1; round <= factors_of_two(width); round++) {
        UNROLLED
        for (size_t i = 0; i < count; i++)
            compare_exchange_across_lanes(&rows[i], &rows[i], (key)(width >> round));
    }
    sort_bitonic_columns(rows, count);
}

// Rearranges the keys from column-major to row-major order. There are two ways to do so. One
// interleaves the two halves of the matrix log2(count) times, and needs `count` to be a power of
// two. The other separates the even positions from the odd ones log2(LANES) times.
//
//     1 3 5 7   --->   1 2 3 4
//     2 4 6 8          5 6 7 8
SIMD_INLINE void transpose(vector *rows, size_t count) {
    bool interleaves = LANES % count == 0;
    size_t rounds = factors_of_two(interleaves ? count : LANES);
    UNROLLED
    for (size_t round = 0; round < rounds; round++) {
        vector old_rows[MAX_NETWORK_VECTORS];
        UNROLLED
        for (size_t i = 0; i < count; i++)
            old_rows[i] = rows[i];
        UNROLLED
        for (size_t i = 0; i < count; i++) {
            if (interleaves)
                rows[i] = interleave(old_rows[i / 2], old_rows[(count + i) / 2], i % 2);
            else
                rows[i] = deinterleave(old_rows[2 * i % count], old_rows[2 * i % count + 1],
                                       2 * i >= count);
        }
    }
}

// Sorts all the keys into row-major order. `count` is 1, or an even number up to
// MAX_NETWORK_VECTORS.
SIMD_INLINE void sort_vectors(vector *rows, size_t count) {
    sort_columns(rows, count);
    UNROLLED
    for (size_t level = 0; level < factors_of_two(LANES); level++)
        merge_columns(rows, count, (size_t)1 << level);
    transpose(rows, count);
}

#endif
