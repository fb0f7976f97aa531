// A key is an input value as the solver stores it: in 32 bits if it fits, and otherwise in 64.
#ifndef LIB_SOLVER_KEYS_H
#define LIB_SOLVER_KEYS_H

#include "lib/base/compiler.h"

typedef enum { KEY_32, KEY_64, KEY_WIDTH_COUNT } key_width;

static inline key_width width_of_value(uint64_t value) {
    return value > UINT32_MAX ? KEY_64 : KEY_32;
}

static inline size_t key_bytes(key_width width) {
    return width == KEY_64 ? sizeof(uint64_t) : sizeof(uint32_t);
}

static inline uint64_t key_at(const void *keys, key_width width, size_t i) {
    return width == KEY_64 ? ((const uint64_t *)keys)[i] : ((const uint32_t *)keys)[i];
}

// The minimum, the maximum and the parity of the sum of some values. None of them needs sorting.
typedef struct {
    uint64_t low, high;
    bool has_odd_sum;
} value_stats;

#define EMPTY_STATS ((value_stats){.low = UINT64_MAX, .high = 0})

static inline value_stats combine_stats(value_stats a, value_stats b) {
    return (value_stats){MIN(a.low, b.low), MAX(a.high, b.high), a.has_odd_sum != b.has_odd_sum};
}

#endif
