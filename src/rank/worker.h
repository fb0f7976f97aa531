// One thread's part of a case: where it keeps values as they arrive, and its room to work on them.
#ifndef RANK_WORKER_H
#define RANK_WORKER_H

#include "rank/kernel.h"

typedef struct {
    _Alignas(CACHE_LINE) const rank_kernel *const *kernels; // by width
    chunk_pool pool;
    scratch *room;
    unsigned lumpy; // for the kernel's sort
    bool out_of_memory;

    // Many cases are settled before their values need any order. So they are only counted while few
    // are distinct, and else stored as they come.
    histogram *table; // NULL once it has stopped counting
    void *cursors[WIDTHS];
    extent stored[WIDTHS];
} worker;

// These two set self->out_of_memory when they fail.
void enig_worker_begin(worker *self, bool counting);
void enig_worker_add(worker *self, const uint64_t *values, size_t count);

// Moves its counts to the table of `other`, as far as they fit, and stores the rest.
void enig_worker_stop_counting(worker *self, worker *other);

#endif
