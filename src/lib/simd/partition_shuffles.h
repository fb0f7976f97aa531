// A table that turns a mask of eight lanes into a shuffle.
#ifndef LIB_SIMD_PARTITION_SHUFFLES_H
#define LIB_SIMD_PARTITION_SHUFFLES_H

#include <stdint.h>

// How many of the bits below number i are set.
#define SET_BELOW(mask, i) __builtin_popcount((mask) & ((1U << (i)) - 1))

// Lane i goes after the set lanes below it or, if it is clear, after all the set ones too.
#define PLACE_OF(mask, i)                                                                          \
    ((mask) >> (i)&1 ? SET_BELOW(mask, i) : SET_BELOW(mask, 8) + (i)-SET_BELOW(mask, i))

#define DIGIT(mask, i) ((uint32_t)(i) << (28 - 4 * PLACE_OF(mask, i)))
#define ENTRY(mask)                                                                                \
    (DIGIT(mask, 1) | DIGIT(mask, 2) | DIGIT(mask, 3) | DIGIT(mask, 4) | DIGIT(mask, 5) |          \
     DIGIT(mask, 6) | DIGIT(mask, 7))
#define ENTRIES_4(at) ENTRY(at), ENTRY((at) + 1), ENTRY((at) + 2), ENTRY((at) + 3)
#define ENTRIES_16(at) ENTRIES_4(at), ENTRIES_4((at) + 4), ENTRIES_4((at) + 8), ENTRIES_4((at) + 12)
#define ENTRIES_64(at)                                                                             \
    ENTRIES_16(at), ENTRIES_16((at) + 16), ENTRIES_16((at) + 32), ENTRIES_16((at) + 48)

// Read from the left, the digits of entry i are the places of the set bits of i, and then those of
// its clear bits. So entry 0b10010100 is 0x24701356.
static const uint32_t set_first[256] = {ENTRIES_64(0U), ENTRIES_64(64U), ENTRIES_64(128U),
                                        ENTRIES_64(192U)};

#endif
