// Batcher's odd-even merge sort on 32 values, largest first: 191 comparisons and no branch.
#ifndef RANK_NETWORK_H
#define RANK_NETWORK_H

#include "base/compiler.h"

ALWAYS_INLINE void merge_2(uint32_t *v, int step) {
    uint32_t larger = MAX(v[0], v[step]), smaller = MIN(v[0], v[step]);
    v[0] = larger;
    v[step] = smaller;
}

// Merges two sorted halves, whose values lie `step` apart. Once the even places and the odd places
// are merged, no value is more than one place from home:
//
//     9 8 | 7 1        halves        9 5 | 7 1
//     9 . 7 .          even places   9 . 7 .
//     . 8 . 1          odd places    . 5 . 1
//     9 8-7 1          neighbours    9 7-5 1
#define DEFINE_MERGE(size, half)                                                                   \
    ALWAYS_INLINE void merge_##size(uint32_t *v, int step) {                                       \
        merge_##half(v, 2 * step);                                                                 \
        merge_##half(v + step, 2 * step);                                                          \
        _Pragma("GCC unroll 16") for (int i = 1; i < (size)-1; i += 2)                             \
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

#endif
