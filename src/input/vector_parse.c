// The vector parser. The build compiles this file once for each instruction set, with PARSER_NAME
// as the name of the function.
//
// The parser makes two passes over each section of the text. The first pass lists the offsets at
// which tokens end. The second pass loads the bytes before each end, and converts several tokens at
// once. With _ for a space:
//
//     text             4 7 _ 5 _ _ 1 2 3 _
//     ends                 2   4         9
//
//     to convert 123   . . . 4 7 _ 5 _ _ 1 2 3     Load the 16 bytes before its end,
//                      0 0 0 0 0 0 0 0 0 1 2 3     and zero the spaces and the earlier tokens.
//
// The "width" of a token is the distance from the previous end to its own end, so it includes the
// white space before the token. The width of 123 is 5.
#include "input/parse.h"
#include "lib/simd/simd.h"

enum {
    // A section of text fits in the L1 cache together with its ends and its values.
    SECTION_BYTES = 8192,
    MAX_SHORT_WIDTH = SEGMENT_BYTES,
    MAX_LONG_WIDTH = 2 * SEGMENT_BYTES,
    // The list of ends is padded with empty tokens, so that loops over it can always process whole
    // vectors. An AVX-512 vector holds 32 ends, and write_set_bit_indices() writes at most 32.
    END_PADDING = STRIDE_BYTES / 2
};

// ---- Pass 1: find the ends of the tokens

// Stores the offset of each white space byte that follows a digit, and returns their number. Makes
// *invalid nonzero if the section contains anything but digits and ASCII white space.
SIMD_INLINE size_t find_token_ends(const char *section, size_t length, int16_t *ends,
                                   byte_vector *invalid) {
    size_t count = 0;
    for (size_t offset = 0; offset < length; offset += STRIDE_BYTES) {
        const char *stride = section + offset;
        UNROLLED
        for (size_t i = 0; i < VECTORS_PER_STRIDE; i++)
            *invalid |= invalid_bytes(((const byte_vector *)stride)[i]);
        uint64_t end_mask = token_end_mask(stride);
        write_set_bit_indices(end_mask, (int16_t)offset, ends + count);
        count += (size_t)__builtin_popcountll(end_mask);
    }
    return count;
}

SIMD_INLINE int max_token_width(const int16_t *ends, size_t count) {
    size_t padded_count = (count + END_PADDING - 1) / END_PADDING * END_PADDING;
    int16_t max_width = 0;
    for (const int16_t *end = ends; end < ends + padded_count; end++) {
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): set by vector stores
        int16_t width = (int16_t)(end[0] - end[-1]);
        max_width = (int16_t)MAX(max_width, width);
    }
    return max_width;
}

// ---- Pass 2: convert the tokens

// Converts tokens of at most MAX_SHORT_WIDTH. Each vector is one long chain of dependent
// instructions, so the loop interleaves two vectors. That saves 3 to 7% of the parsing time.
SIMD_INLINE void convert_short_tokens(const char *section, const int16_t *ends, size_t count,
                                      uint64_t *values) {
    for (size_t i = 0; i < count; i += (size_t)2 * U64_LANES) {
        byte_vector even[2];
        byte_vector odd[2];
        load_short_tokens(section, ends + i, &even[0], &odd[0]);
        load_short_tokens(section, ends + i + U64_LANES, &even[1], &odd[1]);
        *(u64_vector *)(values + i) = digits_to_numbers(even[0], odd[0]);
        *(u64_vector *)(values + i + U64_LANES) = digits_to_numbers(even[1], odd[1]);
    }
}

// Returns, for a vector of tokens, the value of the 16 digits that start `bytes_before_end` bytes
// before the end of each token.
SIMD_INLINE u64_vector convert_16_digits(const char *section, const int16_t *ends,
                                         ptrdiff_t bytes_before_end) {
    return digits_to_numbers(load_digits(section, ends, bytes_before_end),
                             load_digits(section, ends + 1, bytes_before_end));
}

// Converts tokens of at most MAX_LONG_WIDTH, as high * 10^16 + low. Returns false if a value
// exceeds 2^64 - 1, which is 1844 * 10^16 + 6744073709551615.
SIMD_INLINE bool convert_long_tokens(const char *section, const int16_t *ends, size_t count,
                                     uint64_t *values) {
    const uint64_t ten_to_the_16 = 10000000000000000;
    const int64_t max_high = (int64_t)(UINT64_MAX / ten_to_the_16);
    const int64_t max_low = (int64_t)(UINT64_MAX % ten_to_the_16);
    i64_vector overflows = {0};
    for (size_t i = 0; i < count; i += U64_LANES) {
        u64_vector high = convert_16_digits(section, ends + i, MAX_LONG_WIDTH);
        u64_vector low = convert_16_digits(section, ends + i, SEGMENT_BYTES);
        // A true comparison gives -1, so `carry` is 1 where `low` exceeds its maximum.
        i64_vector carry = -((i64_vector)low > max_low);
        overflows |= (i64_vector)high + carry > max_high;
        // The multiplication takes 32-bit factors, so it is done in two halves.
        u64_vector scaled = multiply_low_halves(high, (uint32_t)ten_to_the_16) +
                            (multiply_low_halves(high, (uint32_t)(ten_to_the_16 >> 32)) << 32);
        *(u64_vector *)(values + i) = scaled + low;
    }
    return is_zero((u64_vector)overflows);
}

TARGET bool PARSER_NAME(span text, uint64_t *values, size_t *count) {
    int16_t all_ends[1 + SECTION_BYTES / 2 + END_PADDING];
    int16_t *ends = all_ends + 1;
    // ends[-1] is the last end before the section. At first it is the last space of the margin.
    ends[-1] = -1;
    *count = 0;
    size_t length = text.length + 1; // Include the space that ends the last token.
    for (size_t start = 0; start < length; start += SECTION_BYTES) {
        const char *section = text.text + start;
        byte_vector invalid = {0};
        size_t token_count =
            find_token_ends(section, MIN(length - start, SECTION_BYTES), ends, &invalid);
        int16_t last_end = ends[(ptrdiff_t)token_count - 1];
        for (size_t i = 0; i < END_PADDING; i++)
            ends[token_count + i] = last_end;
        int max_width = max_token_width(ends, token_count);
        if (!is_zero((u64_vector)invalid) || max_width > MAX_LONG_WIDTH)
            return false;

        if (max_width <= MAX_SHORT_WIDTH)
            convert_short_tokens(section, ends, token_count, values + *count);
        else if (!convert_long_tokens(section, ends, token_count, values + *count))
            return false;
        *count += token_count;
        // The clamp keeps the offset within an int16_t after a long run of white space.
        ends[-1] = (int16_t)MAX(last_end - SECTION_BYTES, -SECTION_BYTES);
    }
    return true;
}
