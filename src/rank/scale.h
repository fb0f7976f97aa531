// Which child of a bucket a key goes to. The scale starts out linear, and then its steps double
// with each octave, so that keys spread well over it whatever their magnitude. With a precision of
// 2:
//
//     (key - low) >> floor    0 1 2 3   4-5 6-7 8-9 10-11   12-15 16-19 ...
//     index                   0 1 2 3    4   5   6    7       8     9
#ifndef RANK_SCALE_H
#define RANK_SCALE_H

#include "base/compiler.h"

enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 };

typedef struct {
    uint64_t low;       // the least value
    uint64_t pivot;     // with a precision of 0 there are two children: up to this, and above
    unsigned precision; // an octave has 2^precision children
    unsigned floor;     // how many low bits never count; it leaves at most FRACTION_BITS
} scale;

// The bits of a float are its octave, and then its place in the octave. None is rounded here.
ALWAYS_INLINE uint32_t scale_index(scale by, uint32_t floored) {
    union {
        float real;
        uint32_t bits;
    } as = {(float)(int32_t)(floored + (1u << by.precision))};
    return (as.bits >> (FRACTION_BITS - by.precision)) -
           ((EXPONENT_BIAS + by.precision) << by.precision);
}

// The least key that has an index, from 1 up.
static inline uint64_t scale_start(scale by, size_t index) {
    uint64_t octave = UINT64_C(1) << by.precision;
    uint64_t floored = ((octave + index % octave) << index / octave) - octave;
    return by.precision == 0 ? by.pivot + 1 : by.low + (floored << by.floor);
}

#endif
