// The vector parser, which the build compiles for each CPU path. It goes twice over each section of
// the text: to list where the tokens end, and then to convert the bytes before each end.
//
//     text       4 7 _ 5 _ _ 1 2 3 _
//     ends           2   4         9
//     123 is     . . . 4 7 _ 5 _ _ 1 2 3     the 16 bytes before its end,
//                0 0 0 0 0 0 0 0 0 1 2 3     as digits, with zeros as far as the last end
#include "input/parse.h"
#include "lib/simd/simd.h"

enum {
    SECTION = 8192, // with its ends and its values, it stays in the first-level cache
    // A token's span reaches back to the end of the last, and so takes in the spaces before it.
    SHORT_SPAN = PIECE,
    LONG_SPAN = 2 * PIECE,
    // The list of ends is filled up with empty tokens, so that its loops need no last, partial
    // step. This many ends make the largest vector, and are the most that a stride has.
    SPARE_ENDS = STRIDE / 2
};

// ---- Finding the ends

// Lists the offset of each space that follows a digit, and returns how many there are.
STEP size_t find_ends(const char *section, size_t length, int16_t *ends, bytes *strange) {
    size_t count = 0;
    for (size_t at = 0; at < length; at += STRIDE) {
        const char *stride = section + at;
        UNROLLED
        for (size_t i = 0; i < STRIDE_VECTORS; i++)
            *strange |= strangeness(((const bytes *)stride)[i]);
        uint64_t is_end = token_ends(stride);
        list_bits(is_end, (int16_t)at, ends + count);
        count += (size_t)__builtin_popcountll(is_end);
    }
    return count;
}

STEP int longest_span(const int16_t *ends, size_t count) {
    size_t filled_up = (count + SPARE_ENDS - 1) / SPARE_ENDS * SPARE_ENDS;
    int16_t longest = 0;
    for (const int16_t *end = ends; end < ends + filled_up; end++) {
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): set by vector stores
        int16_t span_length = (int16_t)(end[0] - end[-1]);
        longest = (int16_t)MAX(longest, span_length);
    }
    return longest;
}

// ---- Converting

// Two vectors at a time, since each is one long chain of steps. That saves 3 to 7% of the parsing.
STEP void convert_short(const char *section, const int16_t *ends, size_t count, uint64_t *values) {
    for (size_t i = 0; i < count; i += (size_t)2 * STRING_LIST) {
        bytes even[2];
        bytes odd[2];
        load_short_tokens(section, ends + i, &even[0], &odd[0]);
        load_short_tokens(section, ends + i + STRING_LIST, &even[1], &odd[1]);
        *(words *)(values + i) = join_digits(even[0], odd[0]);
        *(words *)(values + i + STRING_LIST) = join_digits(even[1], odd[1]);
    }
}

STEP words sixteen_digits(const char *section, const int16_t *ends, ptrdiff_t back) {
    return join_digits(load_digits(section, ends, back), load_digits(section, ends + 1, back));
}

// False if a value is past 2^64 - 1, which is 1844 6744073709551615.
STEP bool convert_long(const char *section, const int16_t *ends, size_t count, uint64_t *values) {
    const uint64_t ten_to_the_16 = 10000000000000000;
    const int64_t most_high = (int64_t)(UINT64_MAX / ten_to_the_16);
    const int64_t most_low = (int64_t)(UINT64_MAX % ten_to_the_16);
    signed_words overflows = {0};
    for (size_t i = 0; i < count; i += STRING_LIST) {
        words high = sixteen_digits(section, ends + i, LONG_SPAN);
        words low = sixteen_digits(section, ends + i, PIECE);
        signed_words carry = -((signed_words)low > most_low);
        overflows |= (signed_words)high + carry > most_high;
        words scaled = multiply_low_halves(high, (uint32_t)ten_to_the_16) +
                       (multiply_low_halves(high, (uint32_t)(ten_to_the_16 >> 32)) << 32);
        *(words *)(values + i) = scaled + low;
    }
    return is_zero((words)overflows);
}

TARGET bool PARSER_NAME(span text, uint64_t *values, size_t *count) {
    int16_t all_ends[1 + SECTION / 2 + SPARE_ENDS];
    int16_t *ends = all_ends + 1;
    ends[-1] = -1; // the last end before the section; at first, a space of the margin
    *count = 0;
    size_t length = text.length + 1; // with the space that ends the last token
    for (size_t start = 0; start < length; start += SECTION) {
        const char *section = text.text + start;
        bytes strange = {0};
        size_t tokens = find_ends(section, MIN(length - start, SECTION), ends, &strange);
        int16_t last_end = ends[(ptrdiff_t)tokens - 1];
        for (size_t i = 0; i < SPARE_ENDS; i++)
            ends[tokens + i] = last_end;
        int longest = longest_span(ends, tokens);
        if (!is_zero((words)strange) || longest > LONG_SPAN)
            return false;

        if (longest <= SHORT_SPAN)
            convert_short(section, ends, tokens, values + *count);
        else if (!convert_long(section, ends, tokens, values + *count))
            return false;
        *count += tokens;
        ends[-1] = (int16_t)MAX(last_end - SECTION, -SECTION);
    }
    return true;
}
