// A bucket map says which child of a bucket a key belongs to. The map is log-linear: it starts out
// linear, and then the children double in width with each octave (each doubling of the offset). So
// keys of any magnitude spread well over the children. With a precision of 2:
//
//     (key - low) >> shift    0 1 2 3   4-5 6-7 8-9 10-11   12-15 16-19 ...
//     child                   0 1 2 3    4   5   6    7       8     9
#ifndef LIB_SOLVER_BUCKET_MAP_H
#define LIB_SOLVER_BUCKET_MAP_H

#include "lib/base/compiler.h"

// The layout of an IEEE 754 float.
enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 };

typedef struct {
    uint64_t low;       // the smallest key of the bucket
    unsigned shift;     // how many low bits are ignored; at most FRACTION_BITS remain
    unsigned precision; // an octave has 2^precision children
} bucket_map;

// Returns the child for offset = (key - low) >> shift. The exponent of a float is its octave, and
// the top bits of the fraction are its position in the octave. Every CPU converts a whole vector to
// floats in one instruction. The function first adds 2^precision, so that the offset 0 starts an
// octave. For example, with a precision of 2, the offset 9 becomes 13, which is binary 1.101 times
// 2^3. The exponent 3 means the second octave, whose children start at 4. The top two bits of the
// fraction are binary 10, so the child is 4 + 2.
static inline uint32_t child_of_offset(bucket_map map, uint32_t offset) {
    union {
        float real;
        uint32_t bits;
    } number;
    number.real = (float)(int32_t)(offset + (1U << map.precision));
    uint32_t first_octave = (EXPONENT_BIAS + map.precision) << map.precision;
    return (number.bits >> (FRACTION_BITS - map.precision)) - first_octave;
}

static inline size_t child_of_key(bucket_map map, uint64_t key) {
    return child_of_offset(map, (uint32_t)((key - map.low) >> map.shift));
}

static inline uint64_t min_key_of_child(bucket_map map, size_t child) {
    uint64_t per_octave = UINT64_C(1) << map.precision;
    uint64_t octave = child >> map.precision;
    uint64_t index_in_octave = child % per_octave;
    uint64_t offset = ((per_octave + index_in_octave) << octave) - per_octave;
    return map.low + (offset << map.shift);
}

// Chooses a pivot for the range from `low` to `high`: the middle of the range, clamped to lie
// between the two sample keys `a` and `b`. For any samples, both parts are narrower than the whole
// range.
static inline uint64_t pivot_between(uint64_t low, uint64_t high, uint64_t a, uint64_t b) {
    uint64_t pivot = low + (high - low) / 2;
    pivot = MIN(pivot, MAX(a, b));
    pivot = MAX(pivot, MIN(a, b));
    pivot = MAX(pivot, low);
    return MIN(pivot, high - 1);
}

#endif
