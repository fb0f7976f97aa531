// A key is a value as the solver keeps it: in 4 bytes if it fits, and else in 8.
#ifndef LIB_SOLVER_KEYS_H
#define LIB_SOLVER_KEYS_H

#include "lib/base/compiler.h"

typedef enum { NARROW, WIDE, WIDTHS } key_width;

static inline key_width width_of_value(uint64_t value) {
    return value > UINT32_MAX ? WIDE : NARROW;
}

static inline size_t key_bytes(key_width width) {
    return width == WIDE ? sizeof(uint64_t) : sizeof(uint32_t);
}

static inline uint64_t key_at(const void *keys, key_width width, size_t i) {
    return width == WIDE ? ((const uint64_t *)keys)[i] : ((const uint32_t *)keys)[i];
}

// What is known of some values without any sorting.
typedef struct {
    uint64_t low, high;
    bool odd_sum;
} extent;

#define EMPTY_EXTENT ((extent){.low = UINT64_MAX, .high = 0})

static inline extent join_extents(extent a, extent b) {
    return (extent){MIN(a.low, b.low), MAX(a.high, b.high), a.odd_sum != b.odd_sum};
}

#endif
