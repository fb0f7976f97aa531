// The SSE4.2 operations for x86-64. Only 128.h includes this file.
#ifndef LIB_SIMD_SSE4_H
#define LIB_SIMD_SSE4_H

#include <immintrin.h>

typedef __m128i native_vector;
#define X86(operation) _mm_##operation
#include "lib/simd/x86.h"

SIMD_INLINE void compare_exchange(vector *low, vector *high) {
    if (sizeof(key) == 4)
        compare_exchange_32(low, high);
    else
        compare_exchange_by_xor(low, high);
}

SIMD_INLINE unsigned mask_of_32_bit_lanes(vector flags) {
    return (unsigned)_mm_movemask_ps((__m128)flags);
}

// A CPU that has tzcnt executes `rep bsf` as tzcnt, and an older CPU executes it as bsf.
SIMD_INLINE int trailing_zeros(uint64_t bits) {
    uint64_t count;
    __asm__("rep bsfq %1, %0" : "=r"(count) : "r"(bits) : "cc");
    return (int)count;
}

SIMD_INLINE uint64_t byte_sign_mask(const byte_vector stride[VECTORS_PER_STRIDE]) {
    uint64_t bits = 0;
    UNROLLED
    for (size_t i = 0; i < VECTORS_PER_STRIDE; i++)
        bits |= (uint64_t)(unsigned)_mm_movemask_epi8((native_vector)stride[i]) << i * VECTOR_BYTES;
    return bits;
}

#endif
