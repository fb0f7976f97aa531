// The AVX2 parser. It cannot move bytes across a register as AVX-512 does, so it works in two
// passes over a stretch of text: list where the tokens end, then load them four at a time.
#include "base/compiler.h"
#include "scan/parse.h"

#ifdef HAVE_X86_PATHS
#include "scan/x86/digits.h"

#define STEP ALWAYS_INLINE TARGET_AVX2

enum {
    STRETCH = 4096,
    DIGIT_BIT = 0x10 // set in every digit, and in no white space
};

// A bit for each of 32 bytes that is a digit. Clears a byte of *usual for one that is neither a
// digit nor a space. Adding 70 moves '0' to '9', and nothing else, above 117.
STEP uint64_t digit_bits(const char *text, __m256i *usual) {
    __m256i bytes = _mm256_loadu_si256((const void *)text);
    __m256i digits =
        _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(70)), _mm256_set1_epi8(117));
    // Looked up by its low four bits, only white space finds itself.
    __m256i table = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', '\v', '\f', '\r', 0, 0));
    __m256i spaces = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
    *usual = _mm256_and_si256(*usual, _mm256_or_si256(digits, spaces));
    return (uint32_t)_mm256_movemask_epi8(digits);
}

// Lists the places of the set bits. It writes eight at a time, whether or not there are that many,
// to spare a branch that could not be predicted.
//
//     text    4 7 _ 5 _ _ 1 2 3 _
//     ends    0 0 1 0 1 0 0 0 0 1      --->   2 4 9
STEP size_t list_places(uint64_t ends, size_t base, uint32_t *places) {
    size_t found = (size_t)__builtin_popcountll(ends);
    do {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++, ends = _blsr_u64(ends))
            *(volatile uint32_t *)places++ = (uint32_t)(base + _tzcnt_u64(ends));
    } while (ends);
    return found;
}

// The 16 bytes before each of two ends, last first.
//
//     text    4 7 _ 5 _ _ 1 2 3 _      end 9   --->   3 2 1 _ _ 5 _ 7 4 ...
STEP __m256i bytes_before(const char *first_end, const char *second_end) {
    __m128i reverse = _mm_setr_epi8(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    __m256i bytes =
        _mm256_loadu2_m128i((const void *)(second_end - 16), (const void *)(first_end - 16));
    return _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(reverse));
}

STEP __m256i space_marks(__m256i bytes) {
    return _mm256_andnot_si256(bytes, _mm256_set1_epi8(DIGIT_BIT));
}

// Adding -1 to a lane's marks borrows up to the first space, which masks the token alone. Where
// `borrow` is 0, the marks mask everything.
//
//     bytes        3  2  1  _  _  5  _  7
//     marks - 1   ff ff ff 0f 10 00 10 00     --->   3 2 1 0 0 0 0 0   --->   23 1 0 0
STEP __m256i digit_pairs(__m256i bytes, __m256i marks, __m256i borrow) {
    __m256i digits = _mm256_subs_epu8(bytes, _mm256_set1_epi8('0'));
    digits = _mm256_and_si256(digits, _mm256_add_epi64(marks, borrow));
    return _mm256_maddubs_epi16(digits, _mm256_set1_epi16(JOIN_DIGITS));
}

//     low 89 67 45 23, high 1 0 0 0   --->   6789 2345, 1 0   --->   23456789, 1   --->   123456789
STEP __m256i join_pairs(__m256i low, __m256i high) {
    __m256i fours =
        _mm256_maddubs_epi16(_mm256_packus_epi16(low, high), _mm256_set1_epi16(JOIN_PAIRS));
    __m256i eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(JOIN_FOURS));
    __m256i upper =
        _mm256_mul_epu32(_mm256_unpackhi_epi32(eights, eights), _mm256_set1_epi64x(EIGHT_DIGITS));
    return _mm256_add_epi64(upper, _mm256_unpacklo_epi32(eights, _mm256_setzero_si256()));
}

// The tokens that end at ends[0..3]. Clears a lane of *usual if its token fills all 16 bytes.
STEP __m256i four_values(const char *text, const uint32_t *ends, __m256i *usual) {
    __m256i even = bytes_before(text + ends[0], text + ends[2]);
    __m256i odd = bytes_before(text + ends[1], text + ends[3]);
    __m256i low = _mm256_unpacklo_epi64(even, odd), low_marks = space_marks(low);
    __m256i high = _mm256_unpackhi_epi64(even, odd), high_marks = space_marks(high);
    __m256i goes_on = _mm256_cmpeq_epi64(low_marks, _mm256_setzero_si256());
    *usual = _mm256_andnot_si256(
        _mm256_cmpeq_epi64(_mm256_or_si256(low_marks, high_marks), _mm256_setzero_si256()), *usual);
    return join_pairs(digit_pairs(low, low_marks, _mm256_set1_epi8(-1)),
                      digit_pairs(high, high_marks, goes_on));
}

TARGET_AVX2 bool parse_avx2(span text, uint64_t *values, size_t *count) {
    __m256i usual = _mm256_set1_epi8(-1);
    uint64_t carry = 0, *out = values;
    for (size_t at = 0; at <= text.length;) {
        uint32_t ends[VALUE_ROOM(STRETCH)];
        size_t found = 0;
        for (size_t stop = MIN(at + STRETCH, text.length + 1); at < stop; at += 64) {
            uint64_t digits = digit_bits(text.text + at, &usual);
            digits |= digit_bits(text.text + at + 32, &usual) << 32;
            found += list_places(~digits & (digits << 1 | carry), at, ends + found);
            carry = digits >> 63;
        }
        _mm_storeu_si128((void *)(ends + found), _mm_setzero_si128()); // spare lanes read margin
        for (size_t i = 0; i < found; i += 4)
            _mm256_storeu_si256((void *)(out + i), four_values(text.text, ends + i, &usual));
        if (_mm256_movemask_epi8(usual) != -1)
            return false;
        out += found;
    }
    *count = (size_t)(out - values);
    return true;
}
#endif
