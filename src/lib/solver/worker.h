// The private state of one thread of the large solver.
#ifndef LIB_SOLVER_WORKER_H
#define LIB_SOLVER_WORKER_H

#include "lib/solver/kernel.h"
#include "lib/solver/store.h"

typedef struct {
    // Each worker is aligned to a cache line, to avoid false sharing between threads.
    _Alignas(CACHE_LINE_BYTES) const solver_kernel *const *kernels; // indexed by key_width
    memory_pool pool;
    workspace *space;
    value_store store;
    unsigned bin_sort_backoff; // see BACKOFF_PER_FAILURE in leaf_sort.c
} worker_state;

#endif
