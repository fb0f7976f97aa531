// Numbers and words as small pieces of text, where printf() is too slow or not there.
#ifndef TEXT_PHRASE_H
#define TEXT_PHRASE_H

#include "base/compiler.h"

#include <stdarg.h>

enum { DECIMAL_DIGITS = 20 };

// The digits of a number below 10^8, one in each byte, the first lowest. Each step halves the
// groups by a multiplication that stands for a division:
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
ALWAYS_INLINE char *write_digits(char *out, uint64_t digits, unsigned skipped) {
    digits = digits >> 8 * skipped | UINT64_C(0x3030303030303030);
    for (unsigned i = 0; i < 8; i++)
        out[i] = (char)(digits >> 8 * i);
    return out + 8 - skipped;
}

ALWAYS_INLINE char *write_leading_digits(char *out, uint64_t value) {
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
ALWAYS_INLINE char *write_decimal(char *out, uint64_t value) {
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

// Passed by value, so that several can go in one printf().
typedef struct {
    char text[400];
} phrase;

// The one conversion is %s. What does not fit is cut off.
PRINTF_LIKE(1, 2) static inline phrase phrase_of(const char *format, ...) {
    phrase made = {""};
    char *out = made.text, *last = out + sizeof made.text - 1;
    va_list arguments;
    va_start(arguments, format);
    for (; *format && out < last; format++) {
        if (*format != '%') {
            *out++ = *format;
            continue;
        }
        format++;
        for (const char *part = va_arg(arguments, const char *); *part && out < last;)
            *out++ = *part++;
    }
    va_end(arguments);
    return made;
}

static inline phrase number(uint64_t value) {
    phrase made;
    *write_decimal(made.text, value) = '\0';
    return made;
}

// 1,000,000
static inline phrase grouped(uint64_t count) {
    if (count < 1000)
        return number(count);
    return phrase_of("%s,%s", grouped(count / 1000).text, number(1000 + count % 1000).text + 1);
}

static inline phrase binary(uint64_t value, unsigned digits) {
    phrase made = {""};
    for (unsigned i = 0; i < digits; i++)
        made.text[digits - 1 - i] = (char)('0' + (value >> i & 1));
    return made;
}

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

// "1 value", "3,000 values"
static inline phrase counted(uint64_t count, const char *noun) {
    return phrase_of("%s %s%s", grouped(count).text, noun, plural(count));
}

#endif
