// A table that turns a mask of eight lanes into a shuffle.
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdint.h>

#define SET_BELOW(bits, i) __builtin_popcount((bits) & ((1 << (i)) - 1))
#define SLOT_OF(bits, i)                                                                           \
    ((bits) >> (i)&1 ? SET_BELOW(bits, i) : SET_BELOW(bits, 8) + (i)-SET_BELOW(bits, i))
#define PLACE(bits, i) ((uint64_t)(i) << 8 * SLOT_OF(bits, i))
#define PLACES_1(b)                                                                                \
    PLACE(b, 1) | PLACE(b, 2) | PLACE(b, 3) | PLACE(b, 4) | PLACE(b, 5) | PLACE(b, 6) | PLACE(b, 7),
#define PLACES_4(b) PLACES_1(b) PLACES_1((b) + 1) PLACES_1((b) + 2) PLACES_1((b) + 3)
#define PLACES_16(b) PLACES_4(b) PLACES_4((b) + 4) PLACES_4((b) + 8) PLACES_4((b) + 12)
#define PLACES_64(b) PLACES_16(b) PLACES_16((b) + 16) PLACES_16((b) + 32) PLACES_16((b) + 48)

// The places of a byte's set bits and then of its clear ones, a byte each from the lowest up.
//
//     0 0 1 0 1 0 0 1   --->   2 4 7 0 1 3 5 6
static const uint64_t set_bits_first[256] = {PLACES_64(0) PLACES_64(64) PLACES_64(128)
                                                 PLACES_64(192)};

#endif
