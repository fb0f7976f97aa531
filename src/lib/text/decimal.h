// Fast conversion of integers to decimal text. It replaces printf() where that would be too slow,
// and in WebAssembly, which has no libc. Each write function returns a pointer just past its last
// digit, and does not NUL-terminate.
#ifndef LIB_TEXT_DECIMAL_H
#define LIB_TEXT_DECIMAL_H

#include "lib/base/compiler.h"

enum {
    MAX_DECIMAL_DIGITS = 20, // the length of UINT64_MAX
    TEN_TO_THE_8 = 100000000
};

// Splits a number below 10^8 into eight digits, one in each byte, with the most significant digit
// in the lowest byte. Each step splits all groups in half at once:
//
//     47115   -->   0004 7115   -->   00 04 71 15   -->   0 0 0 4 7 1 1 5
//
// For groups this small, x * 10486 >> 20 equals x / 100, and x * 103 >> 10 equals x / 10.
ALWAYS_INLINE uint64_t split_into_digits(uint32_t value) {
    uint64_t groups_of_4 = value / 10000 | (uint64_t)(value % 10000) << 32;
    uint64_t hundreds = (groups_of_4 * 10486 >> 20) & UINT64_C(0x0000007f0000007f);
    uint64_t groups_of_2 = hundreds | (groups_of_4 - 100 * hundreds) << 16;
    uint64_t tens = (groups_of_2 * 103 >> 10) & UINT64_C(0x000f000f000f000f);
    return tens | (groups_of_2 - 10 * tens) << 8;
}

// Writes the result of split_into_digits() without its first `skipped` digits. It always overwrites
// eight bytes.
static inline char *write_digits(char *out, uint64_t digits, unsigned skipped) {
    const uint64_t ascii_zeros = UINT64_C(0x3030303030303030);
    uint64_t characters = (digits >> 8 * skipped) | ascii_zeros;
    for (unsigned i = 0; i < 8; i++)
        out[i] = (char)(characters >> 8 * i);
    return out + 8 - skipped;
}

// Writes a number below 100 without branching. With `omit_zero`, the number 0 gets no digits.
static inline char *write_up_to_two_digits(char *out, uint32_t value, bool omit_zero) {
    uint32_t tens = value / 10;
    *out = (char)('0' + tens);
    out += tens > 0;
    *out = (char)('0' + value % 10);
    return out + ((value > 0) | !omit_zero);
}

// Random contest values have 8 or 9 digits, so a branch on the length would often be mispredicted.
// All lengths from 3 to 10 therefore run the same instructions.
ALWAYS_INLINE char *write_up_to_ten_digits(char *out, uint64_t value) {
    if (value < 100)
        return write_up_to_two_digits(out, (uint32_t)value, false);
    uint32_t high = (uint32_t)(value / TEN_TO_THE_8);
    uint64_t low_digits = split_into_digits((uint32_t)(value % TEN_TO_THE_8));
    unsigned leading_zeros = (unsigned)__builtin_ctzll(low_digits | (high > 0)) / 8;
    out = write_up_to_two_digits(out, high, true);
    return write_digits(out, low_digits, leading_zeros);
}

// `out` needs room for MAX_DECIMAL_DIGITS bytes, even if the number is shorter.
ALWAYS_INLINE char *write_decimal(char *out, uint64_t value) {
    const uint64_t ten_to_the_10 = UINT64_C(100) * TEN_TO_THE_8;
    if (value < ten_to_the_10)
        return write_up_to_ten_digits(out, value);
    uint64_t high = value / TEN_TO_THE_8;
    if (high < ten_to_the_10) {
        out = write_up_to_ten_digits(out, high);
    } else {
        out = write_up_to_ten_digits(out, high / TEN_TO_THE_8);
        out = write_digits(out, split_into_digits((uint32_t)(high % TEN_TO_THE_8)), 0);
    }
    return write_digits(out, split_into_digits((uint32_t)(value % TEN_TO_THE_8)), 0);
}

#endif
