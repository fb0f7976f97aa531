// The multipliers with which both vector parsers join neighbouring groups of digits. The less
// significant group comes first.
#ifndef SCAN_X86_DIGITS_H
#define SCAN_X86_DIGITS_H

#include <immintrin.h>

enum {
    JOIN_DIGITS = 10 << 8 | 1,
    JOIN_PAIRS = 100 << 8 | 1,
    JOIN_FOURS = 10000 << 16 | 1,
    EIGHT_DIGITS = 100000000
};

#endif
