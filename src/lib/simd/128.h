// The operations of simd.h for 128-bit vectors, on both ARM and x86. neon.h and sse4.h hold only
// the operations that the compiler's vector extensions cannot express.
#ifndef LIB_SIMD_128_H
#define LIB_SIMD_128_H

// Returns a 4-bit mask that says which 32-bit lanes are all ones.
SIMD_INLINE unsigned mask_of_32_bit_lanes(vector flags);

// Unlike __builtin_ctzll(), this function may be called with 0. The result is then unspecified.
SIMD_INLINE int trailing_zeros(uint64_t bits);

#ifdef __aarch64__
#include "lib/simd/neon.h"
#else
#include "lib/simd/sse4.h"
#endif

SIMD_INLINE bool is_zero(u64_vector lanes) {
    return (lanes[0] | lanes[1]) == 0;
}

SIMD_INLINE vector shuffle_two(vector a, vector b, vector indices) {
    return generic_shuffle_two(a, b, indices);
}

SIMD_INLINE size_t partition_lanes(vector keys, key pivot, key *front, key *back) {
    // Qn holds the byte indices of 32-bit lane n. Entry i of the table lists first the lanes whose
    // bits are set in i, and then the other lanes.
    enum { Q0 = 0x03020100, Q1 = 0x07060504, Q2 = 0x0b0a0908, Q3 = 0x0f0e0d0c };
    _Alignas(16) static const uint32_t partition_shuffles[16][4] = {
        {Q0, Q1, Q2, Q3}, {Q0, Q1, Q2, Q3}, {Q1, Q0, Q2, Q3}, {Q0, Q1, Q2, Q3},
        {Q2, Q0, Q1, Q3}, {Q0, Q2, Q1, Q3}, {Q1, Q2, Q0, Q3}, {Q0, Q1, Q2, Q3},
        {Q3, Q0, Q1, Q2}, {Q0, Q3, Q1, Q2}, {Q1, Q3, Q0, Q2}, {Q0, Q1, Q3, Q2},
        {Q2, Q3, Q0, Q1}, {Q0, Q2, Q3, Q1}, {Q1, Q2, Q3, Q0}, {Q0, Q1, Q2, Q3}};
    static const uint8_t popcounts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    unsigned low_mask = mask_of_32_bit_lanes((vector)(keys <= pivot));
    vector partitioned =
        (vector)table_lookup((byte_vector)keys, *(const byte_vector *)partition_shuffles[low_mask]);
    store_vector(front, partitioned);
    store_vector(back - LANES, partitioned);
    return popcounts[low_mask] / (4U / LANES);
}

SIMD_INLINE byte_vector load_segments(const char *const addresses[SEGMENT_COUNT]) {
    return *(const byte_vector *)addresses[0];
}

SIMD_INLINE int lowest_bit_index(uint64_t bits, int base) {
    int index = base + trailing_zeros(bits);
    // The empty asm statement hides the origin of the value from the optimiser. Without it, gcc
    // packs eight indices into a vector with one slow insert each, and parsing takes an eighth
    // longer.
    __asm__("" : "+r"(index));
    return index;
}

#endif
