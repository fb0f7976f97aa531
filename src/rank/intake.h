// Where one thread keeps values as they arrive, at the least cost: many cases are settled before
// the values need any order. It counts them while few are distinct, and else stores them.
#ifndef RANK_INTAKE_H
#define RANK_INTAKE_H

#include "rank/census.h"
#include "rank/kernel.h"

typedef struct {
    const rank_kernel *kernel;
    chunk_pool *pool;
    bool odd_sum; // of the values stored
    void *cursors[WIDTHS];
    pile stored[WIDTHS];
    bool counting; // all its values are in the census
    census counted;
} intake;

void enig_intake_begin(intake *self, bool counting);

// These two return false when memory runs out.
bool enig_intake_add(intake *self, const uint64_t *values, size_t count);

// Stores what it has counted, and makes the stored piles ready to be read.
bool enig_intake_finish(intake *self);

#endif
