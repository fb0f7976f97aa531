// x86-64 with AVX-512, as Ice Lake and Zen 4 have it.
#ifndef SIMD_AVX512_H
#define SIMD_AVX512_H

#include <immintrin.h>

typedef __m512i native;
#define X86(operation) _mm512_##operation
#include "simd/x86.h"

STEP bool is_zero(words of) {
    return _mm512_test_epi64_mask((native)of, (native)of) == 0;
}

// At this size, clang finds shuffle_by_compiler() too large to unroll the loops around it.
STEP vector shuffle_two(vector a, vector b, vector from) {
#ifdef __clang__
    if (sizeof(key) == 4)
        return (vector)_mm512_permutex2var_epi32((native)a, (native)from, (native)b);
    return (vector)_mm512_permutex2var_epi64((native)a, (native)from, (native)b);
#else
    return shuffle_by_compiler(a, b, from);
#endif
}

STEP void order_lanes(vector *low, vector *high) {
    if (sizeof(key) == 4) {
        order_32_bit_lanes(low, high);
        return;
    }
    native a = (native)*low;
    native b = (native)*high;
    *low = (vector)_mm512_min_epu64(a, b);
    *high = (vector)_mm512_max_epu64(a, b);
}

// It works on sixteenths of the vector, of which a 64-bit key is two. Compressing straight to
// memory would be simpler, but is very slow on Zen 4.
STEP size_t split_lanes(vector keys, key pivot, key *front, key *back) {
    __mmask16 is_lower = _mm512_cmple_epu32_mask((native)keys, _mm512_set1_epi32((int)pivot));
    if (sizeof(key) == 8) {
        native flags = (native)(keys <= pivot);
        is_lower = _mm512_test_epi32_mask(flags, flags);
    }
    size_t lower = (size_t)__builtin_popcount(is_lower);
    native low_keys = _mm512_maskz_compress_epi32(is_lower, (native)keys);
    native high_keys = _mm512_maskz_compress_epi32((__mmask16)~is_lower, (native)keys);
    size_t lower_keys = lower / (16 / LANES);
    _mm512_storeu_si512(front, low_keys);
    _mm512_mask_storeu_epi32(back - (LANES - lower_keys), (__mmask16)(0xffff >> lower), high_keys);
    return lower_keys;
}

STEP bytes load_pieces(const char *const from[PIECES]) {
    native all = _mm512_castsi128_si512(_mm_loadu_si128((const void *)from[0]));
    all = _mm512_inserti32x4(all, _mm_loadu_si128((const void *)from[1]), 1);
    all = _mm512_inserti32x4(all, _mm_loadu_si128((const void *)from[2]), 2);
    all = _mm512_inserti32x4(all, _mm_loadu_si128((const void *)from[3]), 3);
    return (bytes)all;
}

#define HAS_BYTE_PERMUTE

// Byte i of word w is first + w * word_step + i * byte_step.
STEP bytes ramp(uint8_t first, uint8_t word_step, uint8_t byte_step) {
    const words word_numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    words starts = (first + word_numbers * word_step) * 0x0101010101010101;
    return (bytes)(starts + UINT64_C(0x0706050403020100) * byte_step);
}

// Looked up by its low six bits, only a digit or white space finds itself.
STEP bytes strangeness(bytes text) {
    const uint64_t usual = UINT64_C(0x3ff) << '0' | UINT64_C(0x1f) << '\t';
    native table = _mm512_mask_mov_epi8(_mm512_set1_epi8(' '), usual, (native)ramp(0, 8, 1));
    return text ^ (bytes)_mm512_permutexvar_epi8((native)text, table);
}

STEP uint64_t token_ends(const char *stride) {
    native space = _mm512_set1_epi8(' ');
    __mmask64 after_digit = _mm512_cmpgt_epu8_mask(_mm512_loadu_si512(stride - 1), space);
    return _mm512_mask_cmple_epu8_mask(after_digit, _mm512_loadu_si512(stride), space);
}

STEP void list_bits(uint64_t bits, int16_t base, int16_t *out) {
    native places = _mm512_maskz_compress_epi8(bits, (native)ramp(0, 8, 1));
    native widened = _mm512_cvtepu8_epi16(_mm512_castsi512_si256(places));
    _mm512_storeu_si512(out, _mm512_add_epi16(widened, _mm512_set1_epi16(base)));
}

// Fills word i with the low byte of ends[i].
STEP bytes spread_ends(const int16_t *ends) {
    native eight = _mm512_castsi128_si512(_mm_loadu_si128((const void *)ends));
    return (bytes)_mm512_permutexvar_epi8((native)ramp(0, 2, 0), eight);
}

// Word i gets the 8 bytes that start `back` before the end of token i, as digits. They all lie in
// the 128 bytes before the last end.
STEP native pick_digits(const char *text, const int16_t *ends, uint8_t back) {
    const char *window = text + ends[WORDS - 1] - 128;
    bytes distance = back - ramp(0, 0, 1);
    bytes place = spread_ends(ends) - (uint8_t)ends[WORDS - 1] + (128 - distance);
    native picked = _mm512_permutex2var_epi8(_mm512_loadu_si512(window), (native)place,
                                             _mm512_loadu_si512(window + 64));
    bytes reach = spread_ends(ends) - spread_ends(ends - 1);
    __mmask64 is_inside = _mm512_cmple_epu8_mask((native)distance, (native)reach);
    return _mm512_maskz_subs_epu8(is_inside, picked, _mm512_set1_epi8('0'));
}

STEP void load_short_tokens(const char *text, const int16_t *ends, bytes *even, bytes *odd) {
    native high = pick_digits(text, ends, 16);
    native low = pick_digits(text, ends, 8);
    *even = (bytes)_mm512_unpacklo_epi64(high, low);
    *odd = (bytes)_mm512_unpackhi_epi64(high, low);
}

#endif
