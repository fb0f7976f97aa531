// The operations of simd.h for x86-64 with AVX2.
#ifndef LIB_SIMD_AVX2_H
#define LIB_SIMD_AVX2_H

#include "lib/simd/partition_shuffles.h"

#include <immintrin.h>

typedef __m256i native_vector;
#define X86(operation) _mm256_##operation
#include "lib/simd/x86.h"

SIMD_INLINE bool is_zero(u64_vector lanes) {
    return _mm256_testz_si256((native_vector)lanes, (native_vector)lanes);
}

SIMD_INLINE vector shuffle_two(vector a, vector b, vector indices) {
    return generic_shuffle_two(a, b, indices);
}

SIMD_INLINE void compare_exchange(vector *low, vector *high) {
    if (sizeof(key) == 4)
        compare_exchange_32(low, high);
    else
        compare_exchange_by_xor(low, high);
}

// The shuffle works on eight 32-bit lanes, so a 64-bit key counts as two lanes.
SIMD_INLINE size_t partition_lanes(vector keys, key pivot, key *front, key *back) {
    unsigned low_mask = (unsigned)_mm256_movemask_ps((__m256)(keys <= pivot));
    native_vector order = _mm256_srlv_epi32(_mm256_set1_epi32((int)partition_shuffles[low_mask]),
                                            _mm256_setr_epi32(28, 24, 20, 16, 12, 8, 4, 0));
    vector partitioned = (vector)_mm256_permutevar8x32_epi32((native_vector)keys, order);
    store_vector(front, partitioned);
    store_vector(back - LANES, partitioned);
    return (size_t)__builtin_popcount(low_mask) / (8 / LANES);
}

SIMD_INLINE byte_vector load_segments(const char *const addresses[SEGMENT_COUNT]) {
    native_vector first = _mm256_castsi128_si256(_mm_loadu_si128((const void *)addresses[0]));
    return (byte_vector)_mm256_inserti128_si256(first, _mm_loadu_si128((const void *)addresses[1]),
                                                1);
}

SIMD_INLINE uint64_t byte_sign_mask(const byte_vector stride[VECTORS_PER_STRIDE]) {
    uint64_t low = (uint32_t)_mm256_movemask_epi8((native_vector)stride[0]);
    uint64_t high = (uint32_t)_mm256_movemask_epi8((native_vector)stride[1]);
    return low | high << 32;
}

SIMD_INLINE int lowest_bit_index(uint64_t bits, int base) {
    return base + (int)_tzcnt_u64(bits);
}

#endif
