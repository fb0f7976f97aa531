// Batcher's bitonic sort of 32 values in four AVX2 registers. Place 4 * lane + r is in register r,
// so that the commonest steps, between near places, need no shuffle:
//
//     register 0     0  4  8 12 16 20 24 28
//     register 1     1  5  9 13 17 21 25 29      and so on
#ifndef RANK_X86_BITONIC_H
#define RANK_X86_BITONIC_H

#include "base/compiler.h"
#include "base/cpu.h"

#include <immintrin.h>

#define STEP ALWAYS_INLINE TARGET_AVX2

// Lane i gets lane i ^ flip.      a b c d e f g h    flip 3  --->    d c b a h g f e
STEP __m256i flip_lanes(__m256i lanes, int flip) {
    switch (flip) {
    case 0:
        return lanes;
    case 1:
        return _mm256_shuffle_epi32(lanes, _MM_SHUFFLE(2, 3, 0, 1));
    case 2:
        return _mm256_shuffle_epi32(lanes, _MM_SHUFFLE(1, 0, 3, 2));
    case 3:
        return _mm256_shuffle_epi32(lanes, _MM_SHUFFLE(0, 1, 2, 3));
    default:
        return _mm256_permutevar8x32_epi32(lanes, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
    }
}

// Takes `late` in the lanes that come after their partners.      flip 3  --->    E E L L E E L L
STEP __m256i by_turn(__m256i early, __m256i late, int flip) {
    if (flip == 1)
        return _mm256_blend_epi32(early, late, 0xaa);
    return flip < 4 ? _mm256_blend_epi32(early, late, 0xcc) : _mm256_blend_epi32(early, late, 0xf0);
}

// Compares each place p with place p ^ flip, and gives the earlier one the larger value.
STEP void order_pairs(__m256i v[4], int flip) {
    const __m256i old[4] = {v[0], v[1], v[2], v[3]};
#pragma GCC unroll 4
    for (int r = 0; r < 4; r++) {
        int partner = r ^ flip % 4;
        __m256i others = flip_lanes(old[partner], flip / 4);
        __m256i larger = _mm256_max_epu32(old[r], others),
                smaller = _mm256_min_epu32(old[r], others);
        if (flip < 4)
            v[r] = r < partner ? larger : smaller;
        else
            v[r] = by_turn(larger, smaller, flip / 4);
    }
}

// Moves the parity of register r to the top of byte r in its lane, so that the bytes are in order.
STEP uint32_t parity_bits(const __m256i v[4]) {
    __m256i tops = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (int r = 0; r < 4; r++)
        tops = _mm256_or_si256(tops, _mm256_srli_epi32(_mm256_slli_epi32(v[r], 31), 24 - 8 * r));
    return (uint32_t)_mm256_movemask_epi8(tops);
}

STEP uint32_t sorted_parities(const uint32_t values[32]) {
    // A merge of two runs compares them end to end, and then halves the distance down to 1.
    static const int flips[] = {1, 3, 1, 7, 2, 1, 15, 4, 2, 1, 31, 8, 4, 2, 1};
    __m256i v[4];
#pragma GCC unroll 4
    for (size_t r = 0; r < 4; r++)
        v[r] = _mm256_loadu_si256((const void *)(values + 8 * r));
#pragma GCC unroll 15
    for (size_t step = 0; step < COUNT_OF(flips); step++)
        order_pairs(v, flips[step]);
    return parity_bits(v);
}

#endif
