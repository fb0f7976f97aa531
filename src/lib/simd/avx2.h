// x86-64 with AVX2.
#ifndef LIB_SIMD_AVX2_H
#define LIB_SIMD_AVX2_H

#include "lib/simd/partition_shuffles.h"

#include <immintrin.h>

typedef __m256i native;
#define X86(operation) _mm256_##operation
#include "lib/simd/x86.h"

STEP bool is_zero(words of) {
    return _mm256_testz_si256((native)of, (native)of);
}

STEP vector shuffle_two(vector a, vector b, vector from) {
    return shuffle_by_compiler(a, b, from);
}

STEP void order_lanes(vector *low, vector *high) {
    if (sizeof(key) == 4)
        order_32_bit_lanes(low, high);
    else
        order_by_swapping(low, high);
}

// It works on eighths of the vector, of which a 64-bit key is two.
STEP size_t split_lanes(vector keys, key pivot, key *front, key *back) {
    unsigned lower = (unsigned)_mm256_movemask_ps((__m256)(keys <= pivot));
    native order = _mm256_srlv_epi32(_mm256_set1_epi32((int)set_first[lower]),
                                     _mm256_setr_epi32(28, 24, 20, 16, 12, 8, 4, 0));
    vector parted = (vector)_mm256_permutevar8x32_epi32((native)keys, order);
    store_vector(front, parted);
    store_vector(back - LANES, parted);
    return (size_t)__builtin_popcount(lower) / (8 / LANES);
}

STEP bytes load_pieces(const char *const from[PIECES]) {
    native first = _mm256_castsi128_si256(_mm_loadu_si128((const void *)from[0]));
    return (bytes)_mm256_inserti128_si256(first, _mm_loadu_si128((const void *)from[1]), 1);
}

STEP uint64_t top_bits(const bytes stride[STRIDE_VECTORS]) {
    uint64_t low = (uint32_t)_mm256_movemask_epi8((native)stride[0]);
    uint64_t high = (uint32_t)_mm256_movemask_epi8((native)stride[1]);
    return low | high << 32;
}

STEP int lowest_bit(uint64_t bits, int base) {
    return base + (int)_tzcnt_u64(bits);
}

#endif
