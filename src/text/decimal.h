// Integers to text, where printf() is too slow or not there.
#ifndef TEXT_DECIMAL_H
#define TEXT_DECIMAL_H

#include <stdint.h>

enum { DECIMAL_DIGITS = 20 };

// Writes up to DECIMAL_DIGITS bytes, with no terminator, and returns their end.
static inline char *write_decimal(char *out, uint64_t value) {
    char reversed[DECIMAL_DIGITS], *last = reversed;
    do
        *last++ = (char)('0' + value % 10);
    while ((value /= 10) > 0);
    while (last > reversed)
        *out++ = *--last;
    return out;
}

#endif
