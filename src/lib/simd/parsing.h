// The parser's operations, built from simpler ones. Part of simd.h.
#ifndef LIB_SIMD_PARSING_H
#define LIB_SIMD_PARSING_H

// From byte s on, this has what to subtract from the two pieces before a token's end, if the last
// token ended s bytes earlier. Spaces are below '0', so they come to 0 as well.
static const char subtrahends[] = "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
                                  "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
                                  "00000000000000000000000000000000";

// The digits of every other token: a piece of each, which starts `back` bytes before its end.
//
//     text     . . . 4 7 _ 5 _ _ 1 2 3
//     less     ff  . . .  ff 30 30 30 30 30     --->     0 . . . 0 0 1 2 3
STEP bytes load_digits(const char *text, const int16_t *ends, ptrdiff_t back) {
    const char *piece[PIECES];
    const char *less[PIECES];
    UNROLLED
    for (size_t i = 0; i < PIECES; i++) {
        const int16_t *end = ends + 2 * i;
        piece[i] = text + end[0] - back;
        less[i] = subtrahends + ((ptrdiff_t)end[0] - end[-1]) + ((ptrdiff_t)2 * PIECE - back);
    }
    return subtract_or_zero(load_pieces(piece), load_pieces(less));
}

// A CPU that can move any byte of a vector to any other place has quicker ways of its own.
#ifndef HAS_BYTE_PERMUTE
STEP void load_short_tokens(const char *text, const int16_t *ends, bytes *even, bytes *odd) {
    *even = load_digits(text, ends, PIECE);
    *odd = load_digits(text, ends + 1, PIECE);
}

// Moves the digits to 0x80 .. 0x89, the ten least signed bytes, and keeps the low four bits. White
// space is left with no top bit.
#define LIFT(text) ((text) + (0x80 - '0'))
#define TO_ZERO(space) (LIFT(space) ^ LIFT('0'))

// An xor from a table turns white space into the digit 0, and no other byte into any digit. The
// digits themselves look up nothing, since they have the top bit.
STEP bytes strangeness(bytes text) {
    static const uint8_t changes[PIECE] = {
        [' ' % 16] = TO_ZERO(' '), ['\t'] = TO_ZERO('\t'), ['\n'] = TO_ZERO('\n'),
        ['\v'] = TO_ZERO('\v'),    ['\f'] = TO_ZERO('\f'), ['\r'] = TO_ZERO('\r')};
    const char *const in_each_piece[] = {(const char *)changes, (const char *)changes};
    bytes lifted = LIFT(text);
    bytes changed = lifted ^ look_up(load_pieces(in_each_piece), lifted);
    return (bytes)((signed_bytes)changed > INT8_MIN + 9);
}

STEP uint64_t token_ends(const char *stride) {
    bytes lifted[STRIDE_VECTORS];
    UNROLLED
    for (size_t i = 0; i < STRIDE_VECTORS; i++)
        lifted[i] = LIFT(((const bytes *)stride)[i]);
    uint64_t digits = top_bits(lifted);
    uint64_t after_digits = digits << 1 | (stride[-1] > ' ');
    return after_digits & ~digits;
}

// A stride of contest values has six or seven tokens, at random. Always taking eight spares a
// branch that could not be predicted.
STEP void list_bits(uint64_t bits, int16_t base, int16_t *out) {
    do {
        UNROLLED
        for (size_t i = 0; i < 8; i++) {
            out[i] = (int16_t)lowest_bit(bits, base);
            bits &= bits - 1;
        }
        out += 8;
    } while (bits != 0);
}
#endif

#endif
