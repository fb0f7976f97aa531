// x86-64 with SSE4.2. Part of 128.h.
#ifndef LIB_SIMD_SSE4_H
#define LIB_SIMD_SSE4_H

#include <immintrin.h>

typedef __m128i native;
#define X86(operation) _mm_##operation
#include "lib/simd/x86.h"

STEP void order_lanes(vector *low, vector *high) {
    if (sizeof(key) == 4)
        order_32_bit_lanes(low, high);
    else
        order_by_swapping(low, high);
}

STEP unsigned quarter_bits(vector flags) {
    return (unsigned)_mm_movemask_ps((__m128)flags);
}

// This is tzcnt on a CPU that has it, and bsf on the others.
STEP int trailing_zeros(uint64_t bits) {
    uint64_t place;
    __asm__("rep bsfq %1, %0" : "=r"(place) : "r"(bits) : "cc");
    return (int)place;
}

STEP uint64_t top_bits(const bytes stride[STRIDE_VECTORS]) {
    uint64_t bits = 0;
    UNROLLED
    for (size_t i = 0; i < STRIDE_VECTORS; i++)
        bits |= (uint64_t)(unsigned)_mm_movemask_epi8((native)stride[i]) << i * VECTOR_BYTES;
    return bits;
}

#endif
