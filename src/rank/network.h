// Batcher's odd-even merge sort on 32 values, largest first: 191 comparisons and no branch.
#ifndef RANK_NETWORK_H
#define RANK_NETWORK_H

#include "base/compiler.h"

#include <stddef.h>

ALWAYS_INLINE void merge_2(uint32_t *v, size_t step) {
    uint32_t larger = MAX(v[0], v[step]);
#ifdef THREE_WAY_XOR // one instruction, and on Intel one that need not queue behind MAX
    v[step] ^= v[0] ^ larger;
#else
    v[step] = MIN(v[0], v[step]);
#endif
    v[0] = larger;
}

// Merges two sorted halves, whose values lie `step` apart. Once the even places and the odd places
// are merged, no value is more than one place from home:
//
//     7 5 | 9 1     two halves
//     9 . 7 .       the even places, merged
//     . 5 . 1       the odd places, merged
//     9 7-5 1       the inner neighbours, put in order
#define DEFINE_MERGE(size, half)                                                                   \
    ALWAYS_INLINE void merge_##size(uint32_t *v, size_t step) {                                    \
        merge_##half(v, 2 * step);                                                                 \
        merge_##half(v + step, 2 * step);                                                          \
        _Pragma("GCC unroll 16") for (size_t i = 1; i < (size)-1; i += 2)                          \
            merge_2(v + i * step, step);                                                           \
    }                                                                                              \
    ALWAYS_INLINE void sort_##size(uint32_t *v) {                                                  \
        sort_##half(v);                                                                            \
        sort_##half(v + (half));                                                                   \
        merge_##size(v, 1);                                                                        \
    }

ALWAYS_INLINE void sort_2(uint32_t *v) {
    merge_2(v, 1);
}

DEFINE_MERGE(4, 2)
DEFINE_MERGE(8, 4)
DEFINE_MERGE(16, 8)
DEFINE_MERGE(32, 16)

// Sorts 32 values, and returns their parities with the largest in bit 0.
ALWAYS_INLINE uint32_t sort_for_parities(uint32_t *values) {
    uint32_t parities = 0;
    sort_32(values);
#pragma GCC unroll 32
    for (size_t row = 0; row < 32; row++)
        parities |= (values[row] & 1) << row;
    return parities;
}

// The same for a copy of 32 values that lie `stride` apart.
ALWAYS_INLINE uint32_t column_parities(const uint32_t *top, size_t stride) {
    uint32_t values[32];
#pragma GCC unroll 32
    for (size_t row = 0; row < 32; row++)
        values[row] = top[row * stride];
    return sort_for_parities(values);
}

#endif
