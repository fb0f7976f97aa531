// The portable parser, eight bytes at a time in a 64-bit word, and the choice among parsers.
#include "scan/parse.h"

enum { SAFE_DIGITS = 19 }; // any more may overflow

// The first byte goes lowest on any machine; compilers make this one load.
static uint64_t load_word(const char *text) {
    const unsigned char *b = (const unsigned char *)text;
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

// How many bytes, from the lowest, are 0 to 9. Adding 118 carries any other into its top bit.
static unsigned leading_digits(uint64_t word) {
    uint64_t others = ((word + EACH_BYTE(118)) | word) & EACH_BYTE(128);
    return others ? (unsigned)__builtin_ctzll(others) / 8 : 8;
}

// The value of the first `count` digits of a word. Each multiplication joins neighbours:
//
//     4 7 1 1 5 . . .   --shift-->   0 0 0 4 7 1 1 5   -->   00 04 71 15   -->   0004 7115
static uint64_t fold_digits(uint64_t word, unsigned count) {
    word = word << (32 - 4 * count) << (32 - 4 * count); // in halves, as 64 at once is undefined
    word = (word * (10 << 8 | 1) >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    word = (word * (100 << 16 | 1) >> 16) & UINT64_C(0x0000ffff0000ffff);
    return word * (UINT64_C(10000) << 32 | 1) >> 32;
}

// The length of a token that is a few digits and then a space; 0 for any other.
static size_t plain_value(const char *text, uint64_t *value) {
    static const uint32_t scale[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    uint64_t sum = 0;
    for (size_t length = 0; length <= SAFE_DIGITS; length += 8) {
        uint64_t word = load_word(text + length) ^ EACH_BYTE('0');
        unsigned digits = leading_digits(word);
        sum = sum * scale[digits] + fold_digits(word, digits);
        if (digits < 8) {
            *value = sum;
            length += digits;
            return length <= SAFE_DIGITS && is_ascii_space(text[length]) ? length : 0;
        }
    }
    return 0;
}

parsed parse_portable(span text, uint64_t *values, size_t limit) {
    size_t count = 0, at = 0;
    while (at < text.length && count < limit) {
        size_t length = plain_value(text.text + at, &values[count]);
        if (length > 0) {
            at += length + 1;
            count++;
        } else if (separator_at(text, at) > 0) {
            at = skip_separators(text, at);
        } else {
            span token = enig_token_at(text, at);
            if (enig_token_value(token, &values[count]))
                break;
            at += token.length;
            count++;
        }
    }
    return (parsed){count, at < text.length ? skip_separators(text, at) : text.length};
}

parsed parse_text(cpu_path path, span text, uint64_t *values, const void *soon) {
#ifdef HAVE_X86_PATHS
    size_t count;
    if (path >= CPU_AVX2 &&
        (path == CPU_AVX2 ? parse_256_bits : parse_512_bits)(text, values, &count, soon))
        return (parsed){count, text.length};
#endif
    (void)path, (void)soon;
    return parse_portable(text, values, SIZE_MAX);
}
