// The NEON operations for 64-bit ARM. Only 128.h includes this file.
#ifndef LIB_SIMD_NEON_H
#define LIB_SIMD_NEON_H

#include <arm_neon.h>

SIMD_INLINE void compare_exchange(vector *low, vector *high) {
    if (sizeof(key) == 8) {
        compare_exchange_by_xor(low, high);
        return;
    }
    uint32x4_t a = (uint32x4_t)*low;
    uint32x4_t b = (uint32x4_t)*high;
    *low = (vector)vminq_u32(a, b);
    *high = (vector)vmaxq_u32(a, b);
}

SIMD_INLINE unsigned mask_of_32_bit_lanes(vector flags) {
    const uint32x4_t weights = {1, 2, 4, 8};
    return vaddvq_u32((uint32x4_t)flags & weights);
}

// ARM's rbit and clz instructions already give 64 for 0, so this compiles without a branch.
SIMD_INLINE int trailing_zeros(uint64_t bits) {
    return bits ? __builtin_ctzll(bits) : 64;
}

SIMD_INLINE byte_vector saturating_subtract(byte_vector a, byte_vector b) {
    return (byte_vector)vqsubq_u8((uint8x16_t)a, (uint8x16_t)b);
}

SIMD_INLINE byte_vector table_lookup(byte_vector table, byte_vector indices) {
    return (byte_vector)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)(indices & 0x8f));
}

// NEON has no movemask instruction. Instead, each byte is reduced to one bit at its position in a
// group of eight, and three rounds of pairwise additions pack those bits together.
SIMD_INLINE uint64_t byte_sign_mask(const byte_vector stride[VECTORS_PER_STRIDE]) {
    const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t bits[4];
    UNROLLED
    for (size_t i = 0; i < 4; i++)
        bits[i] = vcltzq_s8((int8x16_t)stride[i]) & weights;
    uint8x16_t sums = vpaddq_u8(vpaddq_u8(bits[0], bits[1]), vpaddq_u8(bits[2], bits[3]));
    return ((uint64x2_t)vpaddq_u8(sums, sums))[0];
}

SIMD_INLINE u64_vector multiply_low_halves(u64_vector lanes, uint32_t factor) {
    return (u64_vector)vmull_n_u32(vmovn_u64((uint64x2_t)lanes), factor);
}

// Each step multiplies neighbouring numbers by two weights and adds the products:
//
//     1 2 3 4 5 6 7 8   -->   12 34 56 78   -->   1234 5678   -->   12345678
SIMD_INLINE u64_vector digits_to_numbers(byte_vector even, byte_vector odd) {
    uint8x16_t two_digits = vuzp2q_u8((uint8x16_t)vmulq_n_u16((uint16x8_t)even, 10 << 8 | 1),
                                      (uint8x16_t)vmulq_n_u16((uint16x8_t)odd, 10 << 8 | 1));
    const uint8x16_t weights_100_1 = (uint8x16_t)vdupq_n_u16(100 | 1 << 8);
    uint16x8_t four_digits =
        vpaddq_u16(vmull_u8(vget_low_u8(two_digits), vget_low_u8(weights_100_1)),
                   vmull_high_u8(two_digits, weights_100_1));
    const uint16x8_t weights_10000_1 = (uint16x8_t)vdupq_n_u32(10000 | 1 << 16);
    u64_vector eight_digits =
        (u64_vector)vpaddq_u32(vmull_u16(vget_low_u16(four_digits), vget_low_u16(weights_10000_1)),
                               vmull_high_u16(four_digits, weights_10000_1));
    return multiply_low_halves(eight_digits, 100000000) + (eight_digits >> 32);
}

#endif
