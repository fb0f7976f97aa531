// Numbers as digits, where printf() is too slow or not there.
#ifndef LIB_TEXT_DECIMAL_H
#define LIB_TEXT_DECIMAL_H

#include "lib/base/compiler.h"

enum { DECIMAL_DIGITS = 20, EIGHT_DIGITS = 100000000 };

// The digits of a number below 10^8, one in each byte, the first lowest. Each step halves all the
// groups at once. 10486 / 2^20 stands for 1 / 100, and 103 / 2^10 for 1 / 10.
//
//     47115   -->   0004 7115   -->   00 04 71 15   -->   0 0 0 4 7 1 1 5
ALWAYS_INLINE uint64_t eight_digits(uint32_t value) {
    uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
    uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
    uint64_t pairs = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = pairs * 103 >> 10 & UINT64_C(0x000f000f000f000f);
    return tens | (pairs - 10 * tens) << 8;
}

// Leaves out the first `skipped` of eight digits, but writes eight bytes.
static inline char *write_digits(char *out, uint64_t digits, unsigned skipped) {
    digits = digits >> 8 * skipped | UINT64_C(0x3030303030303030);
    for (unsigned i = 0; i < 8; i++)
        out[i] = (char)(digits >> 8 * i);
    return out + 8 - skipped;
}

// For a number below 100, with no branch. It writes nothing for 0 if that is `optional`.
static inline char *write_two_digits(char *out, uint32_t value, bool optional) {
    uint32_t tens = value / 10;
    *out = (char)('0' + tens);
    out += tens > 0;
    *out = (char)('0' + value % 10);
    return out + ((value > 0) | !optional);
}

// Contest values have 8 digits or 9, at random, and so take one way with no branch between them.
ALWAYS_INLINE char *write_up_to_ten_digits(char *out, uint64_t value) {
    if (value < 100)
        return write_two_digits(out, (uint32_t)value, false);
    uint32_t high = (uint32_t)(value / EIGHT_DIGITS);
    uint64_t low = eight_digits((uint32_t)(value % EIGHT_DIGITS));
    unsigned leading_zeros = (unsigned)__builtin_ctzll(low | (high > 0)) / 8;
    return write_digits(write_two_digits(out, high, true), low, leading_zeros);
}

// Returns the end of the digits, which get no terminator. It may write any of DECIMAL_DIGITS bytes.
ALWAYS_INLINE char *write_decimal(char *out, uint64_t value) {
    const uint64_t ten_digits = UINT64_C(100) * EIGHT_DIGITS;
    if (value < ten_digits)
        return write_up_to_ten_digits(out, value);
    uint64_t high = value / EIGHT_DIGITS;
    if (high < ten_digits) {
        out = write_up_to_ten_digits(out, high);
    } else {
        out = write_up_to_ten_digits(out, high / EIGHT_DIGITS);
        out = write_digits(out, eight_digits((uint32_t)(high % EIGHT_DIGITS)), 0);
    }
    return write_digits(out, eight_digits((uint32_t)(value % EIGHT_DIGITS)), 0);
}

#endif
