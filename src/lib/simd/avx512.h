// The operations of simd.h for x86-64 with the AVX-512 extensions of Ice Lake and Zen 4.
#ifndef LIB_SIMD_AVX512_H
#define LIB_SIMD_AVX512_H

#include <immintrin.h>

typedef __m512i native_vector;
#define X86(operation) _mm512_##operation
#include "lib/simd/x86.h"

SIMD_INLINE bool is_zero(u64_vector lanes) {
    return _mm512_test_epi64_mask((native_vector)lanes, (native_vector)lanes) == 0;
}

// For 512-bit vectors, clang finds generic_shuffle_two() too large to unroll the surrounding loops,
// so it gets the intrinsics instead.
SIMD_INLINE vector shuffle_two(vector a, vector b, vector indices) {
#ifdef __clang__
    if (sizeof(key) == 4)
        return (vector)_mm512_permutex2var_epi32((native_vector)a, (native_vector)indices,
                                                 (native_vector)b);
    return (vector)_mm512_permutex2var_epi64((native_vector)a, (native_vector)indices,
                                             (native_vector)b);
#else
    return generic_shuffle_two(a, b, indices);
#endif
}

SIMD_INLINE void compare_exchange(vector *low, vector *high) {
    if (sizeof(key) == 4) {
        compare_exchange_32(low, high);
        return;
    }
    native_vector a = (native_vector)*low;
    native_vector b = (native_vector)*high;
    *low = (vector)_mm512_min_epu64(a, b);
    *high = (vector)_mm512_max_epu64(a, b);
}

// The compress instructions work on sixteen 32-bit lanes, so a 64-bit key counts as two lanes.
// Compressing straight to memory would be simpler, but is very slow on Zen 4.
SIMD_INLINE size_t partition_lanes(vector keys, key pivot, key *front, key *back) {
    __mmask16 low_mask =
        _mm512_cmple_epu32_mask((native_vector)keys, _mm512_set1_epi32((int)pivot));
    if (sizeof(key) == 8) {
        native_vector flags = (native_vector)(keys <= pivot);
        low_mask = _mm512_test_epi32_mask(flags, flags);
    }
    size_t low_lane_count = (size_t)__builtin_popcount(low_mask);
    native_vector low_keys = _mm512_maskz_compress_epi32(low_mask, (native_vector)keys);
    native_vector high_keys =
        _mm512_maskz_compress_epi32((__mmask16)~low_mask, (native_vector)keys);
    size_t low_key_count = low_lane_count / (16 / LANES);
    _mm512_storeu_si512(front, low_keys);
    _mm512_mask_storeu_epi32(back - (LANES - low_key_count), (__mmask16)(0xffff >> low_lane_count),
                             high_keys);
    return low_key_count;
}

SIMD_INLINE byte_vector load_segments(const char *const addresses[SEGMENT_COUNT]) {
    native_vector result = _mm512_castsi128_si512(_mm_loadu_si128((const void *)addresses[0]));
    result = _mm512_inserti32x4(result, _mm_loadu_si128((const void *)addresses[1]), 1);
    result = _mm512_inserti32x4(result, _mm_loadu_si128((const void *)addresses[2]), 2);
    result = _mm512_inserti32x4(result, _mm_loadu_si128((const void *)addresses[3]), 3);
    return (byte_vector)result;
}

// Tells parsing.h that this file has its own versions of the parser's operations.
#define HAS_BYTE_PERMUTE

// Returns the bytes 0 1 2 ... 63.
SIMD_INLINE byte_vector byte_indices(void) {
    const u64_vector u64_lane_indices = {0, 1, 2, 3, 4, 5, 6, 7};
    return (byte_vector)(u64_lane_indices * 0x0808080808080808 + 0x0706050403020100);
}

// Looks up each byte in a table by its low six bits. Only for a digit or white space does the table
// entry equal the byte.
SIMD_INLINE byte_vector invalid_bytes(byte_vector text) {
    const uint64_t valid_characters = UINT64_C(0x3ff) << '0' | UINT64_C(0x1f) << '\t';
    native_vector table = _mm512_mask_mov_epi8(_mm512_set1_epi8(' '), valid_characters,
                                               (native_vector)byte_indices());
    return text ^ (byte_vector)_mm512_permutexvar_epi8((native_vector)text, table);
}

SIMD_INLINE uint64_t token_end_mask(const char *stride) {
    native_vector space = _mm512_set1_epi8(' ');
    __mmask64 after_digit = _mm512_cmpgt_epu8_mask(_mm512_loadu_si512(stride - 1), space);
    return _mm512_mask_cmple_epu8_mask(after_digit, _mm512_loadu_si512(stride), space);
}

SIMD_INLINE void write_set_bit_indices(uint64_t bits, int16_t base, int16_t *out) {
    native_vector offsets = _mm512_maskz_compress_epi8(bits, (native_vector)byte_indices());
    native_vector widened = _mm512_cvtepu8_epi16(_mm512_castsi512_si256(offsets));
    _mm512_storeu_si512(out, _mm512_add_epi16(widened, _mm512_set1_epi16(base)));
}

// Takes every second one of eight 16-bit numbers, starting from index `first`, and fills one
// segment with copies of each. The numbers must be below 256.
//
//     a b c d e f g h, first 1   --->   b b ... b | d d ... d | f f ... f | h h ... h
SIMD_INLINE native_vector broadcast_to_segments(__m128i numbers, uint8_t first) {
    byte_vector indices = byte_indices() / SEGMENT_BYTES * 4 + (uint8_t)(2 * first);
    return _mm512_permutexvar_epi8((native_vector)indices, _mm512_castsi128_si512(numbers));
}

// Fills each segment with the digits of one token, from a window of 128 bytes of text. Offsets that
// lie before the token are clamped to the end of the previous token, which is a space and so gives
// the digit 0.
//
//     text      _ 4 7 _ 1 2 3 _      with the ends 3 and 7
//     offsets   3 . . . 3 4 5 6
//     digits    0 . . . 0 1 2 3
SIMD_INLINE byte_vector gather_digits(const char *window, native_vector previous_ends,
                                      native_vector ends) {
    byte_vector distances = SEGMENT_BYTES - byte_indices() % SEGMENT_BYTES;
    native_vector offsets = _mm512_max_epu8(
        (native_vector)saturating_subtract((byte_vector)ends, distances), previous_ends);
    native_vector characters = _mm512_permutex2var_epi8(_mm512_loadu_si512(window), offsets,
                                                        _mm512_loadu_si512(window + VECTOR_BYTES));
    return saturating_subtract((byte_vector)characters, (byte_vector){0} + '0');
}

SIMD_INLINE void load_short_tokens(const char *text, const int16_t *ends, byte_vector *even,
                                   byte_vector *odd) {
    const char *window = text + ends[-1];
    __m128i ends_in_window =
        _mm_sub_epi16(_mm_loadu_si128((const void *)ends), _mm_set1_epi16(ends[-1]));
    native_vector even_ends = broadcast_to_segments(ends_in_window, 0);
    native_vector odd_ends = broadcast_to_segments(ends_in_window, 1);
    // The token before an even token is the odd token of the previous segment.
    native_vector ends_before_even =
        _mm512_alignr_epi64(odd_ends, (native_vector){0}, U64_LANES - 2);
    *even = gather_digits(window, ends_before_even, even_ends);
    *odd = gather_digits(window, even_ends, odd_ends);
}

#endif
