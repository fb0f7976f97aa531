// 64-bit ARM. Part of 128.h.
#ifndef LIB_SIMD_NEON_H
#define LIB_SIMD_NEON_H

#include <arm_neon.h>

STEP void order_lanes(vector *low, vector *high) {
    if (sizeof(key) == 8) {
        order_by_swapping(low, high);
        return;
    }
    uint32x4_t a = (uint32x4_t)*low;
    uint32x4_t b = (uint32x4_t)*high;
    *low = (vector)vminq_u32(a, b);
    *high = (vector)vmaxq_u32(a, b);
}

STEP unsigned quarter_bits(vector flags) {
    const uint32x4_t weights = {1, 2, 4, 8};
    return vaddvq_u32((uint32x4_t)flags & weights);
}

// The instructions give 64 by themselves, so this has no branch.
STEP int trailing_zeros(uint64_t bits) {
    return bits ? __builtin_ctzll(bits) : 64;
}

STEP bytes subtract_or_zero(bytes a, bytes b) {
    return (bytes)vqsubq_u8((uint8x16_t)a, (uint8x16_t)b);
}

STEP bytes look_up(bytes table, bytes indices) {
    return (bytes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)(indices & 0x8f));
}

// Each byte keeps the bit for its place among eight, and three rounds add neighbours together.
STEP uint64_t top_bits(const bytes stride[STRIDE_VECTORS]) {
    const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t kept[4];
    UNROLLED
    for (size_t i = 0; i < 4; i++)
        kept[i] = vcltzq_s8((int8x16_t)stride[i]) & weights;
    uint8x16_t fours = vpaddq_u8(vpaddq_u8(kept[0], kept[1]), vpaddq_u8(kept[2], kept[3]));
    return ((uint64x2_t)vpaddq_u8(fours, fours))[0];
}

STEP words multiply_low_halves(words of, uint32_t factor) {
    return (words)vmull_n_u32(vmovn_u64((uint64x2_t)of), factor);
}

// Each step multiplies neighbours by two weights and adds them:
//
//     1 2 3 4 5 6 7 8   -->   12 34 56 78   -->   1234 5678   -->   12345678
STEP words join_digits(bytes even, bytes odd) {
    uint8x16_t twos = vuzp2q_u8((uint8x16_t)vmulq_n_u16((uint16x8_t)even, 10 << 8 | 1),
                                (uint8x16_t)vmulq_n_u16((uint16x8_t)odd, 10 << 8 | 1));
    const uint8x16_t hundred_and_one = (uint8x16_t)vdupq_n_u16(100 | 1 << 8);
    uint16x8_t fours = vpaddq_u16(vmull_u8(vget_low_u8(twos), vget_low_u8(hundred_and_one)),
                                  vmull_high_u8(twos, hundred_and_one));
    const uint16x8_t myriad_and_one = (uint16x8_t)vdupq_n_u32(10000 | 1 << 16);
    words eights = (words)vpaddq_u32(vmull_u16(vget_low_u16(fours), vget_low_u16(myriad_and_one)),
                                     vmull_high_u16(fours, myriad_and_one));
    return multiply_low_halves(eights, 100000000) + (eights >> 32);
}

#endif
