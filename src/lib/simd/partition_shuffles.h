// A table of shuffles that partition eight lanes by a mask: the lanes whose bits are set come
// first.
#ifndef LIB_SIMD_PARTITION_SHUFFLES_H
#define LIB_SIMD_PARTITION_SHUFFLES_H

#include <stdint.h>

// The number of set bits in `mask` below bit i.
#define ONES_BELOW(mask, i) __builtin_popcount((mask) & ((1U << (i)) - 1))

// The position to which lane i moves. A set lane follows the set lanes below it. A clear lane
// follows all the set lanes and the clear lanes below it.
#define DESTINATION(mask, i)                                                                       \
    ((mask) >> (i)&1 ? ONES_BELOW(mask, i) : ONES_BELOW(mask, 8) + (i)-ONES_BELOW(mask, i))

// The index i as a hexadecimal digit, shifted to the position to which lane i moves.
#define DIGIT(mask, i) ((uint32_t)(i) << (28 - 4 * DESTINATION(mask, i)))
#define ENTRY(mask)                                                                                \
    (DIGIT(mask, 1) | DIGIT(mask, 2) | DIGIT(mask, 3) | DIGIT(mask, 4) | DIGIT(mask, 5) |          \
     DIGIT(mask, 6) | DIGIT(mask, 7))
#define ENTRIES_4(first) ENTRY(first), ENTRY((first) + 1), ENTRY((first) + 2), ENTRY((first) + 3)
#define ENTRIES_16(first)                                                                          \
    ENTRIES_4(first), ENTRIES_4((first) + 4), ENTRIES_4((first) + 8), ENTRIES_4((first) + 12)
#define ENTRIES_64(first)                                                                          \
    ENTRIES_16(first), ENTRIES_16((first) + 16), ENTRIES_16((first) + 32), ENTRIES_16((first) + 48)

// Read from the left, the hexadecimal digits of entry i are the indices of the set bits of i, and
// then the indices of its clear bits. For example, entry 0b10010100 is 0x24701356.
static const uint32_t partition_shuffles[256] = {ENTRIES_64(0U), ENTRIES_64(64U), ENTRIES_64(128U),
                                                 ENTRIES_64(192U)};

#endif
