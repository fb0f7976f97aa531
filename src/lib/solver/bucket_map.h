// Which child of a bucket a key goes to. The scale starts out linear, and then its steps double
// with each octave, so that keys of any magnitude spread well over it. With a precision of 2:
//
//     (key - low) >> shift    0 1 2 3   4-5 6-7 8-9 10-11   12-15 16-19 ...
//     child                   0 1 2 3    4   5   6    7       8     9
#ifndef LIB_SOLVER_BUCKET_MAP_H
#define LIB_SOLVER_BUCKET_MAP_H

#include "lib/base/compiler.h"

enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 }; // of a float

typedef struct {
    uint64_t low;       // the least key
    unsigned shift;     // how many low bits never count; it leaves at most FRACTION_BITS
    unsigned precision; // an octave has 2^precision children
} scale;

// The bits of a float are its octave and then its place in the octave, and every CPU converts a
// vector to floats at one stroke. For `shifted` 9 above, 9 + 4 is 1.101 * 2^3 in binary: the second
// octave, and place 10 in it, so child 4 + 2.
static inline uint32_t child_of_shifted(scale by, uint32_t shifted) {
    union {
        float real;
        uint32_t bits;
    } number;
    number.real = (float)(int32_t)(shifted + (1U << by.precision));
    uint32_t first_octave = (EXPONENT_BIAS + by.precision) << by.precision;
    return (number.bits >> (FRACTION_BITS - by.precision)) - first_octave;
}

static inline size_t child_of_key(scale by, uint64_t key) {
    return child_of_shifted(by, (uint32_t)((key - by.low) >> by.shift));
}

static inline uint64_t least_key_of_child(scale by, size_t child) {
    uint64_t per_octave = UINT64_C(1) << by.precision;
    uint64_t octave = child >> by.precision;
    uint64_t place = child % per_octave;
    uint64_t shifted = ((per_octave + place) << octave) - per_octave;
    return by.low + (shifted << by.shift);
}

// Where to split a range in two: its middle, or as near to that as two of its keys allow. Whatever
// those are, both parts of the range are narrower than the whole.
static inline uint64_t pivot_between(uint64_t low, uint64_t high, uint64_t a, uint64_t b) {
    uint64_t pivot = low + (high - low) / 2;
    pivot = MIN(pivot, MAX(a, b));
    pivot = MAX(pivot, MIN(a, b));
    pivot = MAX(pivot, low);
    return MIN(pivot, high - 1);
}

#endif
