// Batcher's bitonic sort of 32 values in four AVX2 registers, or of 16 in two. Place
// registers * lane + r is in register r, so that the commonest steps, between near places, need no
// shuffle:
//
//     register 0     0  4  8 12 16 20 24 28
//     register 1     1  5  9 13 17 21 25 29      and so on
#ifndef RANK_X86_BITONIC_H
#define RANK_X86_BITONIC_H

#include "rank/kernel.h"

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
//
//     2 7 5 1     flip 3  --->     2 7 5 1     flip 1  --->     7 2 5 1
STEP void order_pairs(__m256i v[4], int registers, int flip) {
    const __m256i old[4] = {v[0], v[1], v[2], v[3]};
#pragma GCC unroll 4
    for (int r = 0; r < registers; r++) {
        int partner = r ^ flip % registers;
        __m256i others = flip_lanes(old[partner], flip / registers);
        __m256i larger = _mm256_max_epu32(old[r], others),
                smaller = _mm256_min_epu32(old[r], others);
        if (flip < registers)
            v[r] = r < partner ? larger : smaller;
        else
            v[r] = by_turn(larger, smaller, flip / registers);
    }
}

// Moves the parity of register r to the top of byte r in its lane, so that the bytes are in order.
//
//     lane 0 of the registers: 9 8 8 5   --->   bytes 80 00 00 80   --->   bits 1 0 0 1
STEP uint32_t parity_bits(const __m256i v[4], int registers) {
    __m256i tops = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (int r = 0; r < registers; r++)
        tops = _mm256_or_si256(tops, _mm256_srli_epi32(_mm256_slli_epi32(v[r], 31), 24 - 8 * r));
    if (registers == 4)
        return (uint32_t)_mm256_movemask_epi8(tops);
    return (uint32_t)_mm_movemask_epi8(
        _mm_packus_epi32(_mm256_castsi256_si128(tops), _mm256_extracti128_si256(tops, 1)));
}

// A merge of two runs compares them end to end, and then halves the distance down to 1.
STEP void sort_registers(__m256i v[4], int registers) {
    static const int flips[] = {1, 3, 1, 7, 2, 1, 15, 4, 2, 1, 31, 8, 4, 2, 1};
    size_t steps = registers == 4 ? 15 : 10;
#pragma GCC unroll 15
    for (size_t step = 0; step < steps; step++)
        order_pairs(v, registers, flips[step]);
}

STEP uint32_t sorted_parities(const uint32_t values[FEW]) {
    __m256i v[4];
#pragma GCC unroll 4
    for (size_t r = 0; r < 4; r++)
        v[r] = _mm256_loadu_si256((const void *)(values + 8 * r));
    sort_registers(v, 4);
    return parity_bits(v, 4);
}

// Four values from `first` on, with zeros past the end, which it does not read.
//
//     7 3 9 2 8 5     first 4   --->   8 5 0 0
STEP __m256i load_four(const uint64_t *values, size_t count, int first) {
    __m256i places = _mm256_setr_epi64x(first, first + 1, first + 2, first + 3);
    __m256i inside = _mm256_cmpgt_epi64(_mm256_set1_epi64x((long long)count), places);
    return _mm256_maskload_epi64((const long long *)values + first, inside);
}

// The order of the values does not matter, so two loads just fill each other's empty halves.
//
//     7 . 3 . 9 . 2 .   and   8 . 5 . 0 . 0 .   --->   7 8 3 5 9 0 2 0
STEP few_summary summarise_in(int registers, const uint64_t *values, size_t count) {
    __m256i v[4] = {0}, any = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (int r = 0; r < registers; r++) {
        __m256i low = load_four(values, count, 8 * r), high = load_four(values, count, 8 * r + 4);
        any = _mm256_or_si256(any, _mm256_or_si256(low, high));
        v[r] = _mm256_or_si256(low, _mm256_slli_epi64(high, 32));
    }
    sort_registers(v, registers);
    __m256i upper = _mm256_srli_epi64(any, 32);
    return (few_summary){parity_bits(v, registers), (uint32_t)_mm256_cvtsi256_si32(v[1]),
                         _mm256_testz_si256(upper, upper)};
}

STEP few_summary summarise(const uint64_t *values, size_t count) {
    return count <= FEW / 2 ? summarise_in(2, values, count) : summarise_in(4, values, count);
}

#endif
