// Step 1: keeps values as they arrive. Many cases are settled before their values need any order.
// While few are distinct they are only counted, with no memory for each and in a third less time.
#ifndef LIB_SOLVER_STORE_H
#define LIB_SOLVER_STORE_H

#include "lib/solver/histogram.h"
#include "lib/solver/kernel.h"

typedef struct {
    const rank_kernel *const *kernels; // by width
    memory_pool *pool;
    size_t count;      // of all its values
    histogram *counts; // NULL once it has stopped counting
    bag_cursor bags[WIDTHS];
    extent extents[WIDTHS]; // of what is in the bags
} value_store;

// The functions here return false when memory runs out.
bool enig_store_open(value_store *self, const rank_kernel *const *kernels, memory_pool *pool,
                     bool counting);
bool enig_store_add(value_store *self, const uint64_t *values, size_t count);

// Empties its histogram into `other`, as far as that has room, and else into its own bags. `other`
// may be NULL.
bool enig_store_stop_counting(value_store *self, histogram *other);

static inline bool store_has_keys(const value_store *self) {
    return self->bags[NARROW] || self->bags[WIDE];
}

#endif
