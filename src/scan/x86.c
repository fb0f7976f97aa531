// The vector parser, which the build compiles for AVX2 and for AVX-512. It finds where the tokens
// of 64 bytes end, and converts one in each 64-bit lane.
#include "base/x86.h"
#include "scan/parse.h"

typedef uint64_t lanes __attribute__((vector_size(sizeof(native)), aligned(8), may_alias));
typedef int64_t signed_lanes __attribute__((vector_size(sizeof(native))));

// Bytes are recoded, so that white space is 0 and a digit is its value with the DIGIT bit set.
enum { LANES = sizeof(lanes) / 8, DIGIT = 0x10, UNUSUAL = 0x40 };

// What 64 bytes hold. It takes long to find, so it is worked out two steps ahead of its use.
typedef struct {
    const char *text;
    uint64_t ends; // a bit for each space that follows a token
    native worst;  // has a byte of UNUSUAL or more, if any so far was neither
#if VECTOR_BITS == 512
    native before, codes, places; // the last step's bytes, this one's, and where the ends are
#endif
} survey;

#if VECTOR_BITS == 512
//     0 0 0 0 0 0 0 0   1 1 1 1 1 1 1 1   ...   7 7 7 7 7 7 7 7
#define LANE_NUMBERS ((lanes){0, 1, 2, 3, 4, 5, 6, 7} * EACH_BYTE(1))

// Bytes are looked up by their low six bits; any with more is UNUSUAL as it stands.
//
//     4 7 _ 5 _ ?     --->     codes 14 17 00 15 00 40, places 2 4
STEP survey survey_of(const char *text, survey last) {
    native places = (native)(LANE_NUMBERS * 8 + 0x0706050403020100);
    native table = _mm512_maskz_set1_epi8(~(0x1fULL << '\t' | 1ULL << ' '), (char)UNUSUAL);
    table = _mm512_mask_sub_epi8(table, 0x3ffULL << '0', places, _mm512_set1_epi8('0' - DIGIT));
    native bytes = _mm512_loadu_si512(text), space = _mm512_set1_epi8(' ');
    native codes = _mm512_permutexvar_epi8(bytes, table), worst = last.worst | bytes | codes;
    uint64_t after_digit = _mm512_cmpgt_epu8_mask(_mm512_loadu_si512(text - 1), space);
    uint64_t ends = _mm512_mask_cmple_epu8_mask(after_digit, bytes, space);
    return (survey){text, ends, worst, last.codes, codes, _mm512_maskz_compress_epi8(ends, places)};
}

// Takes the next tokens: the bytes before their ends, last first, eight in each part.
//
//     text    4 7 _ 5 _ _ 1 2 3 _      end 9   --->   13 12 11 00 00 15 00 17
STEP void load_tokens(survey *of, lanes parts[4]) {
    lanes ends = (lanes)_mm512_permutexvar_epi8((native)LANE_NUMBERS, of->places);
    of->places = _mm512_alignr_epi64(of->places, of->places, 1);
    for (unsigned i = 0; i < 3; i++)
        parts[i] = (lanes)_mm512_permutex2var_epi8(
            of->before, (native)(ends + (0x38393a3b3c3d3e3f - i * EACH_BYTE(8))), of->codes);
}
#else
// Looked up by its low four bits, only white space finds itself.
STEP survey survey_of(const char *text, survey last) {
    survey made = {text, 0, last.worst};
    for (int half = 0; half < 64; half += 32) {
        native bytes = _mm256_loadu_si256((const void *)(text + half));
        native table = _mm256_broadcastsi128_si256(
            _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', '\v', '\f', '\r', 0, 0));
        native spaces = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
        made.worst |= ~spaces & _mm256_adds_epu8(bytes ^ _mm256_set1_epi8('0'),
                                                 _mm256_set1_epi8(UNUSUAL - 10));
        made.ends |= (uint64_t) ~(uint32_t)_mm256_movemask_epi8(spaces) << half;
    }
    made.ends = ~made.ends & (made.ends << 1 | (text[-1] > ' '));
    return made;
}

// AVX2 cannot move bytes across a register, so this loads each token from the text.
STEP void load_tokens(survey *of, lanes parts[4]) {
    const __m128i_u *ends[4];
    for (int i = 0; i < 4; i++, of->ends &= of->ends - 1)
        ends[i] = (const void *)(of->text + _tzcnt_u64(of->ends));
    native reverse =
        _mm256_broadcastsi128_si256(_mm_set_epi64x(0x01020304050607, 0x08090a0b0c0d0e0f));
    for (size_t i = 0; i < 2; i++) {
        native two[2];
        for (int k = 0; k < 2; k++)
            two[k] = _mm256_subs_epu8(
                _mm256_shuffle_epi8(_mm256_loadu2_m128i(ends[k + 2] - i - 1, ends[k] - i - 1),
                                    reverse),
                _mm256_set1_epi8('0' - DIGIT));
        parts[2 * i] = (lanes)_mm256_unpacklo_epi64(two[0], two[1]);
        parts[2 * i + 1] = (lanes)_mm256_unpackhi_epi64(two[0], two[1]);
    }
}
#endif

//     low 89 67 45 23, high 1 0 0 0   --->   6789 2345, 1 0   --->   23456789, 1   --->   123456789
STEP lanes join_pairs(native low, native high) {
    native fours = X86(maddubs_epi16)(X86(packus_epi16)(low, high), X86(set1_epi16)(100 << 8 | 1));
    native eights = X86(madd_epi16)(fours, X86(set1_epi32)(10000 << 16 | 1));
    return (lanes)X86(mul_epu32)(X86(unpackhi_epi32)(eights, eights), X86(set1_epi32)(100000000)) +
           (lanes)X86(unpacklo_epi32)(eights, (native){0});
}

// Subtracting 1 from a lane's spaces borrows up to the first one, which masks the token alone. A
// borrow that runs off the end goes on in the next part, and after the last it is a fault.
//
//     part          13 12 11 00 00 15 00 17
//     spaces - 1    ff ff ff 0f 10 00 10 00    --->    3 2 1 0 0 0 0 0    --->    23 1 0 0
STEP void convert_next(survey *of, uint64_t *out, bool long_tokens, lanes *faults) {
    lanes parts[4];
    load_tokens(of, parts);
    native pairs[3] = {0};
    lanes borrow = (lanes){0} + 1, mask;
    for (int i = 0; i < 2 + long_tokens; i++, borrow = mask >> 63) {
        mask = (~parts[i] & EACH_BYTE(DIGIT)) - borrow;
        pairs[i] = X86(maddubs_epi16)((native)(parts[i] & mask & EACH_BYTE(0xf)),
                                      X86(set1_epi16)(10 << 8 | 1));
    }
    *faults |= mask;
    lanes low = *(lanes *)out = join_pairs(pairs[0], pairs[1]);
    if (!long_tokens)
        return;
    const int64_t scale = 10000000000000000, most = 1844, rest = 6744073709551615; // 2^64 - 1
    lanes top = join_pairs(pairs[2], (native){0});
    *faults |= (lanes)((signed_lanes)top - ((signed_lanes)low > rest) > most);
    *(lanes *)out = low + (lanes)X86(mul_epu32)((native)top, (native){0} + scale) +
                    ((lanes)X86(mul_epu32)((native)top, (native){0} + (scale >> 32)) << 32);
}

STEP bool parse(span text, uint64_t *values, size_t *count, const char *soon, bool long_tokens) {
    enum { PROBE_BYTES = 256 }; // it gives up here already if the tokens are long
    lanes faults = {0};
    uint64_t *out = values;
    survey here = survey_of(text.text, (survey){0}), next = survey_of(text.text + 64, here);
    for (size_t at = 0; at <= text.length; at += 64) {
        survey later = survey_of(text.text + at + 128, next);
        __builtin_prefetch(soon + at / 2); // a key takes about half the room of its text
        size_t tokens = (size_t)__builtin_popcountll(here.ends);
        convert_next(&here, out, long_tokens, &faults);
        for (size_t done = LANES; UNLIKELY(done < tokens); done += LANES)
            convert_next(&here, out + done, long_tokens, &faults);
        if (UNLIKELY(at == PROBE_BYTES) && !is_zero(faults >> 63))
            return false;
        out += tokens;
        here = next;
        next = later;
    }
    *count = (size_t)(out - values);
    return is_zero(faults >> 63 | ((lanes)next.worst & EACH_BYTE(0x100 - UNUSUAL)));
}

TARGET bool NAME(parse_, VECTOR_BITS, _bits, )(span text, uint64_t *values, size_t *count,
                                               const char *soon) {
    return parse(text, values, count, soon, false) || parse(text, values, count, soon, true);
}
