// Vectors of 128 bits, on ARM and on x86 alike. neon.h and sse4.h hold only what the compiler's
// vector extensions cannot say.
#ifndef LIB_SIMD_128_H
#define LIB_SIMD_128_H

// A bit for each quarter of a vector: is it all ones?
STEP unsigned quarter_bits(vector flags);

// Anything for 0, for which __builtin_ctzll() must not be called at all.
STEP int trailing_zeros(uint64_t bits);

#ifdef __aarch64__
#include "lib/simd/neon.h"
#else
#include "lib/simd/sse4.h"
#endif

STEP bool is_zero(words of) {
    return (of[0] | of[1]) == 0;
}

STEP vector shuffle_two(vector a, vector b, vector from) {
    return shuffle_by_compiler(a, b, from);
}

STEP size_t split_lanes(vector keys, key pivot, key *front, key *back) {
    // The bytes of each quarter. Entry i lists the quarters whose bit is set in i, then the others.
    enum { Q0 = 0x03020100, Q1 = 0x07060504, Q2 = 0x0b0a0908, Q3 = 0x0f0e0d0c };
    _Alignas(16) static const uint32_t set_first[16][4] = {
        {Q0, Q1, Q2, Q3}, {Q0, Q1, Q2, Q3}, {Q1, Q0, Q2, Q3}, {Q0, Q1, Q2, Q3},
        {Q2, Q0, Q1, Q3}, {Q0, Q2, Q1, Q3}, {Q1, Q2, Q0, Q3}, {Q0, Q1, Q2, Q3},
        {Q3, Q0, Q1, Q2}, {Q0, Q3, Q1, Q2}, {Q1, Q3, Q0, Q2}, {Q0, Q1, Q3, Q2},
        {Q2, Q3, Q0, Q1}, {Q0, Q2, Q3, Q1}, {Q1, Q2, Q3, Q0}, {Q0, Q1, Q2, Q3}};
    static const uint8_t set_count[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    unsigned lower = quarter_bits((vector)(keys <= pivot));
    vector parted = (vector)look_up((bytes)keys, *(const bytes *)set_first[lower]);
    store_vector(front, parted);
    store_vector(back - LANES, parted);
    return set_count[lower] / (4U / LANES);
}

STEP bytes load_pieces(const char *const from[PIECES]) {
    return *(const bytes *)from[0];
}

STEP int lowest_bit(uint64_t bits, int base) {
    int place = base + trailing_zeros(bits);
    // Hide where it came from. Or gcc packs eight places into a vector, one slow insert at a time,
    // and parsing takes an eighth longer.
    __asm__("" : "+r"(place));
    return place;
}

#endif
