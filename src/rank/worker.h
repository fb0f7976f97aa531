// What one thread has to itself in a large case.
#ifndef RANK_WORKER_H
#define RANK_WORKER_H

#include "rank/kernel.h"
#include "rank/store.h"

typedef struct {
    // Each worker starts a cache line, so that no two threads write to one.
    _Alignas(CACHE_LINE) const rank_kernel *const *kernels; // by width
    memory_pool pool;
    workspace *space;
    value_store store;
    unsigned distrust; // of the bins: see leaf.c
} worker;

#endif
