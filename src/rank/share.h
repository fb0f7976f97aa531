// The Grundy value by ranks. Number the values from the largest, starting at 1. An odd value at
// rank j adds j ^ (j - 1) to the xor, and an even value adds nothing:
//
//     rank          1    2    3    4
//     value         8    5    5    3
//     adds          -   2^1  3^2  4^3      =  1 ^ 4  =  5
//
// So a group of neighbouring ranks has a share of the result that depends on just two things: how
// many values are `above` the group, and the parities of its own values in descending order.
#ifndef RANK_SHARE_H
#define RANK_SHARE_H

#include "base/compiler.h"

#include <stddef.h>

// The share of `count` odd values in a row. The terms between the two ends cancel.
ALWAYS_INLINE uint64_t odd_run_share(uint64_t above, uint64_t count) {
    return above ^ (above + count);
}

// Gathers the shares of many groups of up to 32 values, with a few instructions for each group.
// Unless 32 divides j, j ^ (j - 1) depends only on j mod 32, so those terms can wait:
//
//     above = 29, parities 1 0 1 1       rank    30 31 32 33
//                                        bit     29 30 31 32      = parities << 29
//     ranks 30 and 33 go to `waiting`; rank 32 adds 32 ^ 31 now
typedef struct {
    uint64_t share, waiting;
} share_sum;

// Bit i of `parities` is the parity of the value at rank above + 1 + i.
ALWAYS_INLINE void share_add(share_sum *sum, uint64_t above, uint32_t parities) {
    uint64_t placed = (uint64_t)parities << above % 32;
    sum->waiting ^= placed;
    sum->share ^= odd_run_share(above | 31, 1) * (placed >> 31 & 1);
}

// Bit b of j ^ (j - 1) is set when 2^b divides j; these masks pick such ranks, short of the 32nd.
ALWAYS_INLINE uint64_t share_total(share_sum sum) {
    static const uint32_t multiples[] = {0x7fffffff, 0x2aaaaaaa, 0x08888888, 0x00808080, 0x8000};
    uint32_t waiting = (uint32_t)(sum.waiting ^ sum.waiting >> 32);
    for (unsigned b = 0; b < COUNT_OF(multiples); b++)
        sum.share ^= (uint64_t)__builtin_parity(waiting & multiples[b]) << b;
    return sum.share;
}

ALWAYS_INLINE uint64_t parities_share(uint32_t parities, uint64_t above) {
    share_sum sum = {0, 0};
    share_add(&sum, above, parities);
    return share_total(sum);
}

static inline uint64_t sorted_share(const uint64_t *ascending, size_t count, uint64_t above) {
    uint64_t share = 0;
    for (size_t i = 0; i < count; i++)
        share ^= odd_run_share(above + i, ascending[count - 1 - i] & 1);
    return share;
}

#endif
