// The parser's operations, built from the simpler ones that simd.h lists. Only simd.h includes this
// file.
#ifndef LIB_SIMD_PARSING_H
#define LIB_SIMD_PARSING_H

// Suppose that a token has width w, which means that it ends w bytes after the previous token. The
// parser takes the 32 bytes at offset w of this table, and subtracts them, with saturation, from
// the 32 bytes before the token's end. Subtracting 0xff clears the bytes of earlier tokens.
// Subtracting '0' turns a digit into its value, and turns white space into 0.
static const char subtrahends[] = "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
                                  "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
                                  "00000000000000000000000000000000";

// Loads one segment of digits from every second token. Each segment starts `bytes_before_end` bytes
// before the end of its token.
//
//     text      '4' '7' ' ' '5' ' ' ' ' '1' '2' '3'
//     minus      ff  ff  ff  ff  30  30  30  30  30     (the subtraction saturates at 0)
//     result      0   0   0   0   0   0   1   2   3
SIMD_INLINE byte_vector load_digits(const char *text, const int16_t *ends,
                                    ptrdiff_t bytes_before_end) {
    const char *text_addresses[SEGMENT_COUNT];
    const char *subtrahend_addresses[SEGMENT_COUNT];
    UNROLLED
    for (size_t i = 0; i < SEGMENT_COUNT; i++) {
        const int16_t *end = ends + 2 * i;
        text_addresses[i] = text + end[0] - bytes_before_end;
        subtrahend_addresses[i] = subtrahends + ((ptrdiff_t)end[0] - end[-1]) +
                                  ((ptrdiff_t)2 * SEGMENT_BYTES - bytes_before_end);
    }
    return saturating_subtract(load_segments(text_addresses), load_segments(subtrahend_addresses));
}

// An instruction set that can move any byte to any position in a vector has faster versions of the
// functions below.
#ifndef HAS_BYTE_PERMUTE
SIMD_INLINE void load_short_tokens(const char *text, const int16_t *ends, byte_vector *even,
                                   byte_vector *odd) {
    *even = load_digits(text, ends, SEGMENT_BYTES);
    *odd = load_digits(text, ends + 1, SEGMENT_BYTES);
}

// BIAS() moves the digits to 0x80 .. 0x89, which are the ten smallest signed bytes. It leaves the
// low four bits of every byte unchanged, and leaves the top bit of white space clear.
#define BIAS(text) ((text) + (0x80 - '0'))
#define XOR_TO_DIGIT_0(space) (BIAS(space) ^ BIAS('0'))

// An xor with a table entry turns white space into the biased digit 0, and turns no other byte into
// a digit. Digits stay as they are, because table_lookup() gives 0 for a byte with its top bit set.
SIMD_INLINE byte_vector invalid_bytes(byte_vector text) {
    static const uint8_t xor_table[SEGMENT_BYTES] = {
        [' ' % 16] = XOR_TO_DIGIT_0(' '), ['\t'] = XOR_TO_DIGIT_0('\t'),
        ['\n'] = XOR_TO_DIGIT_0('\n'),    ['\v'] = XOR_TO_DIGIT_0('\v'),
        ['\f'] = XOR_TO_DIGIT_0('\f'),    ['\r'] = XOR_TO_DIGIT_0('\r')};
    const char *const table_addresses[] = {(const char *)xor_table, (const char *)xor_table};
    byte_vector biased = BIAS(text);
    byte_vector spaces_as_digits = biased ^ table_lookup(load_segments(table_addresses), biased);
    return (byte_vector)((signed_byte_vector)spaces_as_digits > INT8_MIN + 9);
}

SIMD_INLINE uint64_t token_end_mask(const char *stride) {
    byte_vector biased[VECTORS_PER_STRIDE];
    UNROLLED
    for (size_t i = 0; i < VECTORS_PER_STRIDE; i++)
        biased[i] = BIAS(((const byte_vector *)stride)[i]);
    uint64_t digits = byte_sign_mask(biased);
    uint64_t after_digits = digits << 1 | (stride[-1] > ' ');
    return after_digits & ~digits;
}

// In typical contest input, the number of tokens in a stride varies at random between six and
// seven. Always writing eight entries avoids a branch that the CPU would often mispredict.
SIMD_INLINE void write_set_bit_indices(uint64_t bits, int16_t base, int16_t *out) {
    do {
        UNROLLED
        for (size_t i = 0; i < 8; i++) {
            out[i] = (int16_t)lowest_bit_index(bits, base);
            bits &= bits - 1;
        }
        out += 8;
    } while (bits != 0);
}
#endif

#endif
