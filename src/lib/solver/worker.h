// What one thread has to itself in a large case.
#ifndef LIB_SOLVER_WORKER_H
#define LIB_SOLVER_WORKER_H

#include "lib/solver/kernel.h"
#include "lib/solver/store.h"

typedef struct {
    // Each worker starts a cache line, so that no two threads write to one.
    _Alignas(CACHE_LINE) const rank_kernel *const *kernels; // by width
    memory_pool pool;
    workspace *space;
    value_store store;
    unsigned distrust; // of the bins: see leaf.c
} worker;

#endif
