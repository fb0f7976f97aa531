// Which pile a value goes to. The scale is logarithmic, like a floating-point number, so that
// values spread well over it whatever their magnitude. With a precision of 2 and a floor of 0:
//
//     value    0 1 2 3 4 5 6 7   8-9 10-11 12-13 14-15   16-19 20-23 ...
//     index    0 1 2 3 4 5 6 7    8    9    10    11      12    13
#ifndef RANK_SCALE_H
#define RANK_SCALE_H

#include "rank/pile.h"

enum { MAX_PRECISION = 10, MAX_PILES = (65 - MAX_PRECISION) << MAX_PRECISION };

typedef struct {
    unsigned precision; // how many bits after the leading one count
    unsigned floor;     // how many low bits never count
} scale;

ALWAYS_INLINE size_t scale_index(scale by, uint64_t value) {
    value >>= by.floor;
    unsigned dropped =
        63 - by.precision - (unsigned)__builtin_clzll(value | UINT64_C(1) << by.precision);
    return ((size_t)dropped << by.precision) + (size_t)(value >> dropped);
}

// The same in steps that vectorise: the bits of a float are its exponent, and then the digits after
// its leading one. Clearing the first dropped bit keeps the conversion from rounding up.
ALWAYS_INLINE uint32_t narrow_scale_index(scale by, uint32_t value) {
    enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 };
    value >>= by.floor;
    union {
        float real;
        uint32_t bits;
    } as = {(float)(value & ~(value >> (by.precision + 1)))};
    uint32_t index = (as.bits >> (FRACTION_BITS - by.precision)) -
                     ((EXPONENT_BIAS - 1 + by.precision) << by.precision);
    uint32_t small = -(uint32_t)(value >> by.precision == 0);
    return (value & small) | (index & ~small);
}

// How many low bits may differ among the values of one index.
static inline unsigned scale_dropped_bits(scale by, size_t index) {
    return (unsigned)MAX(index >> by.precision, 1) - 1 + by.floor;
}

// On uniform values the fullest pile has about n / 2^(precision + 1). The usual precision keeps the
// piles' ends in the first-level cache. A higher one pays only if it spares the piles a split, and
// as each thread has a part-filled chunk in every pile, it is only for a small team.
static inline unsigned precision_for(uint64_t n, unsigned team) {
    enum { SMALL_PILE_BITS = 13, USUAL_PRECISION = 7, LARGEST_PILE = 54000, SMALL_TEAM = 4 };
    unsigned usual = MIN(bit_length(n >> (SMALL_PILE_BITS + 1)), USUAL_PRECISION);
    unsigned unsplit = bit_length(n / LARGEST_PILE / 2);
    return unsplit <= MAX_PRECISION && team <= SMALL_TEAM ? MAX(usual, unsplit) : usual;
}

// Fewer piles are quicker to deal to. This floor makes none finer than those around a typical value
// of a narrow sample. A misleading sample costs time, and nothing else.
static inline unsigned floor_for(const chunk *sample, unsigned precision) {
    size_t count = sample ? values_in(sample->bytes, false) : 0, bits = 0;
    for (size_t i = 0; i < count; i++)
        bits += bit_length(sample->narrow[i]);
    size_t typical = MIN((bits + count / 2) / MAX(count, 1), 31);
    return typical > precision ? (unsigned)typical - precision : 0;
}

#endif
