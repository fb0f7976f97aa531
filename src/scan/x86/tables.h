// Constants that both vector parsers use, in each 128-bit lane.
#ifndef SCAN_X86_TABLES_H
#define SCAN_X86_TABLES_H

#include <immintrin.h>

enum {
    // Set in every digit, and in no white space.
    DIGIT_BIT = 0x10,
    // Multipliers that join two neighbours, the less significant one first.
    JOIN_DIGITS = 10 << 8 | 1,
    JOIN_PAIRS = 100 << 16 | 1,
    JOIN_FOURS = 10000 << 16 | 1,
    EIGHT_DIGITS = 100000000
};

// Looked up by its low four bits, only white space finds itself.
static inline __m128i space_table(void) {
    return _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', '\v', '\f', '\r', 0, 0);
}

#endif
