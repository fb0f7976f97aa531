// Numbers as digits, where printf() is too slow or not there.
#ifndef TEXT_DECIMAL_H
#define TEXT_DECIMAL_H

#include "base/compiler.h"

enum { DECIMAL_DIGITS = 20 };

// The digits of a number below 10^8, one in each byte, the first lowest. Each step halves all the
// groups at once. 10486 / 2^20 stands for 1 / 100, and 103 / 2^10 for 1 / 10.
//
//     47115   -->   0004 7115   -->   00 04 71 15   -->   0 0 0 4 7 1 1 5
static inline uint64_t eight_digits(uint32_t value) {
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

static inline char *write_leading_digits(char *out, uint64_t value) {
    if (value < 100) { // a small case's Grundy value has one digit or two, at random
        uint32_t tens = (uint32_t)value / 10;
        *out = (char)('0' + tens);
        out += tens > 0;
        *out = (char)('0' + (uint32_t)value % 10);
        return out + 1;
    }
    uint64_t digits = eight_digits((uint32_t)value);
    return write_digits(out, digits, (unsigned)__builtin_ctzll(digits) / 8);
}

// Returns the end of the digits, which get no terminator. It may write any of DECIMAL_DIGITS bytes.
static inline char *write_decimal(char *out, uint64_t value) {
    const uint64_t group = 100000000;
    if (value < group)
        return write_leading_digits(out, value);
    if (value < group * group) {
        out = write_leading_digits(out, value / group);
    } else {
        out = write_leading_digits(out, value / group / group);
        out = write_digits(out, eight_digits((uint32_t)(value / group % group)), 0);
    }
    return write_digits(out, eight_digits((uint32_t)(value % group)), 0);
}

// The same for one or more numbers, with a space between each two.
static inline char *write_decimals(char *out, const uint64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            *out++ = ' ';
        out = write_decimal(out, values[i]);
    }
    return out;
}

#endif
