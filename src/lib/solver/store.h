// Step 1, store: keeps the values as they arrive, unsorted, because many cases are decided without
// any sorting. While there are few distinct values, a store only counts them in a histogram. That
// needs no memory per value, and takes a third less time.
#ifndef LIB_SOLVER_STORE_H
#define LIB_SOLVER_STORE_H

#include "lib/solver/histogram.h"
#include "lib/solver/kernel.h"

typedef struct {
    const solver_kernel *const *kernels; // indexed by key_width
    memory_pool *pool;
    size_t count;         // all the values, in the histogram or in the lists
    histogram *histogram; // NULL once the store has stopped counting
    chunk_cursor lists[KEY_WIDTH_COUNT];
    value_stats stats[KEY_WIDTH_COUNT]; // for the keys in each list
} value_store;

// The next three functions return false if memory runs out.
bool enig_store_init(value_store *self, const solver_kernel *const *kernels, memory_pool *pool,
                     bool use_histogram);
bool enig_store_add(value_store *self, const uint64_t *values, size_t count);

// Stops counting. The store's counted values move to the histogram `other` while that has room, and
// otherwise to the store's own chunk lists. `other` may be NULL.
bool enig_store_stop_counting(value_store *self, histogram *other);

static inline bool store_has_keys(const value_store *self) {
    return self->lists[KEY_32] || self->lists[KEY_64];
}

#endif
