// x86-64 with AVX-512, as Ice Lake and Zen 4 have it.
#ifndef LIB_SIMD_AVX512_H
#define LIB_SIMD_AVX512_H

#include <immintrin.h>

typedef __m512i native;
#define X86(operation) _mm512_##operation
#include "lib/simd/x86.h"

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

// Each byte's place in the vector: 0 1 2 ... 63.
STEP bytes byte_numbers(void) {
    const words word_numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    return (bytes)(word_numbers * 0x0808080808080808 + 0x0706050403020100);
}

// Looked up by its low six bits, only a digit or white space finds itself.
STEP bytes strangeness(bytes text) {
    const uint64_t usual = UINT64_C(0x3ff) << '0' | UINT64_C(0x1f) << '\t';
    native table = _mm512_mask_mov_epi8(_mm512_set1_epi8(' '), usual, (native)byte_numbers());
    return text ^ (bytes)_mm512_permutexvar_epi8((native)text, table);
}

STEP uint64_t token_ends(const char *stride) {
    native space = _mm512_set1_epi8(' ');
    __mmask64 after_digit = _mm512_cmpgt_epu8_mask(_mm512_loadu_si512(stride - 1), space);
    return _mm512_mask_cmple_epu8_mask(after_digit, _mm512_loadu_si512(stride), space);
}

STEP void list_bits(uint64_t bits, int16_t base, int16_t *out) {
    native places = _mm512_maskz_compress_epi8(bits, (native)byte_numbers());
    native widened = _mm512_cvtepu8_epi16(_mm512_castsi512_si256(places));
    _mm512_storeu_si512(out, _mm512_add_epi16(widened, _mm512_set1_epi16(base)));
}

// Of eight 16-bit numbers below 256, fills each piece with one: every other, from `first` on.
//
//     a b c d e f g h, first 1   --->   b b ... b | d d ... d | f f ... f | h h ... h
STEP native spread(__m128i eight, uint8_t first) {
    bytes from = byte_numbers() / PIECE * 4 + (uint8_t)(2 * first);
    return _mm512_permutexvar_epi8((native)from, _mm512_castsi128_si512(eight));
}

// Each piece gets the digits before its own end, out of 128 bytes of text. The space at the end of
// the token before stands in for all that lies further back.
//
//     text      _ 4 7 _ 1 2 3 _      with the ends 3 and 7
//     places    3 . . . 3 4 5 6
//     digits    0 . . . 0 1 2 3
STEP bytes pick_digits(const char *window, native ends_before, native ends) {
    bytes distances = PIECE - byte_numbers() % PIECE;
    native places = _mm512_max_epu8((native)subtract_or_zero((bytes)ends, distances), ends_before);
    native picked = _mm512_permutex2var_epi8(_mm512_loadu_si512(window), places,
                                             _mm512_loadu_si512(window + VECTOR_BYTES));
    return subtract_or_zero((bytes)picked, (bytes){0} + '0');
}

STEP void load_short_tokens(const char *text, const int16_t *ends, bytes *even, bytes *odd) {
    const char *window = text + ends[-1];
    __m128i in_window =
        _mm_sub_epi16(_mm_loadu_si128((const void *)ends), _mm_set1_epi16(ends[-1]));
    native even_ends = spread(in_window, 0);
    native odd_ends = spread(in_window, 1);
    native before_even =
        _mm512_alignr_epi64(odd_ends, (native){0}, STRING_LIST - 2); // a piece later
    *even = pick_digits(window, before_even, even_ends);
    *odd = pick_digits(window, even_ends, odd_ends);
}

#endif
