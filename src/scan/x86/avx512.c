// The AVX-512 parser: 64 bytes a step, eight tokens at a time, all in registers.
#include "base/compiler.h"
#include "scan/parse.h"

#ifdef HAVE_X86_PATHS
#include "scan/x86/tables.h"

#define STEP ALWAYS_INLINE TARGET_AVX512

// Every byte holds the number of its 64-bit lane: 0 eight times, then 1 eight times, up to 7.
STEP __m512i lane_numbers(void) {
    const long long each = 0x0101010101010101;
    return _mm512_setr_epi64(0, each, 2 * each, 3 * each, 4 * each, 5 * each, 6 * each, 7 * each);
}

STEP uint64_t digit_bits(__m512i bytes) {
    __m512i values = _mm512_sub_epi8(bytes, _mm512_set1_epi8('0'));
    return _mm512_cmplt_epu8_mask(values, _mm512_set1_epi8(10));
}

STEP uint64_t space_bits(__m512i bytes) {
    __m512i table = _mm512_broadcast_i32x4(space_table());
    return _mm512_cmpeq_epi8_mask(_mm512_shuffle_epi8(table, bytes), bytes);
}

// The places of the set bits, packed to the front.
//
//     text    4 7 _ 5 _ _ 1 2 3 _
//     ends    0 0 1 0 1 0 0 0 0 1      --->   2 4 9
STEP __m512i places_of(uint64_t ends) {
    __m512i places = _mm512_add_epi8(_mm512_slli_epi64(lane_numbers(), 3),
                                     _mm512_set1_epi64(0x0706050403020100));
    return _mm512_maskz_compress_epi8(ends, places);
}

// In each lane: the eight bytes that come `skip` bytes before the lane's end, last first. They may
// lie in the step before.
//
//     text    4 7 _ 5 _ _ 1 2 3 _      end 9   --->   3 2 1 _ _ 5 _ 7
STEP __m512i bytes_before(__m512i ends, long long skip, __m512i before, __m512i bytes) {
    __m512i back = _mm512_set1_epi64(0x38393a3b3c3d3e3f - skip * 0x0101010101010101); // 63 to 56
    return _mm512_permutex2var_epi8(before, _mm512_add_epi8(ends, back), bytes);
}

STEP __m512i space_marks(__m512i bytes) {
    return _mm512_andnot_si512(bytes, _mm512_set1_epi8(DIGIT_BIT));
}

// Subtracting 1 from a lane's marks borrows up to the first space, which masks the token alone.
//
//     bytes        3  2  1  _  _  5  _  7
//     marks - 1   ff ff ff 0f 10 00 10 00     --->   3 2 1 0 0 0 0 0   --->   23 01 00 00   --->   123 0
STEP __m512i groups_of_four(__m512i bytes, __m512i marks, __mmask8 lanes) {
    __m512i mask = _mm512_maskz_sub_epi64(lanes, marks, _mm512_set1_epi64(1));
    __m512i digits = _mm512_and_si512(_mm512_subs_epu8(bytes, _mm512_set1_epi8('0')), mask);
    __m512i pairs = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(JOIN_DIGITS));
    return _mm512_madd_epi16(pairs, _mm512_set1_epi32(JOIN_PAIRS));
}

//     low  6789 2345    high  0001 0000    --->   23456789 00000001   --->   123456789
STEP __m512i join_groups(__m512i low, __m512i high) {
    __m512i eights = _mm512_madd_epi16(_mm512_packus_epi32(low, high), _mm512_set1_epi32(JOIN_FOURS));
    __m512i upper = _mm512_mul_epu32(_mm512_unpackhi_epi32(eights, eights), _mm512_set1_epi64(EIGHT_DIGITS));
    return _mm512_add_epi64(upper, _mm512_unpacklo_epi32(eights, _mm512_setzero_si512()));
}

// The tokens that end at `ends`. A lane of *shortest becomes 0 if its token fills all 16 bytes.
STEP __m512i eight_values(__m512i ends, __m512i before, __m512i bytes, __m512i *shortest) {
    __m512i low = bytes_before(ends, 0, before, bytes), low_marks = space_marks(low);
    __m512i high = bytes_before(ends, 8, before, bytes), high_marks = space_marks(high);
    __mmask8 goes_on = _mm512_testn_epi64_mask(low_marks, low_marks);
    *shortest = _mm512_mask_min_epu64(*shortest, goes_on, *shortest, high_marks);
    return join_groups(groups_of_four(low, low_marks, 0xff),
                       groups_of_four(high, high_marks, goes_on));
}

TARGET_AVX512 bool parse_avx512(span text, uint64_t *values, size_t *count) {
    __m512i before = _mm512_set1_epi8(' '), shortest = before;
    uint64_t usual = UINT64_MAX, carry = 0, *out = values;
    for (size_t at = 0; at <= text.length; at += 64) {
        __m512i bytes = _mm512_loadu_si512(text.text + at);
        uint64_t digits = digit_bits(bytes), ends = ~digits & (digits << 1 | carry);
        usual &= digits | space_bits(bytes);
        carry = digits >> 63;

        __m512i places = places_of(ends), tokens = lane_numbers();
        int found = __builtin_popcountll(ends), done = 0;
        do {
            __m512i lane_ends = _mm512_permutexvar_epi8(tokens, places);
            _mm512_storeu_si512(out + done, eight_values(lane_ends, before, bytes, &shortest));
            tokens = _mm512_add_epi8(tokens, _mm512_set1_epi8(8));
        } while ((done += 8) < found);
        out += found;
        before = bytes;
    }
    *count = (size_t)(out - values);
    return usual == UINT64_MAX && _mm512_testn_epi64_mask(shortest, shortest) == 0;
}
#endif
