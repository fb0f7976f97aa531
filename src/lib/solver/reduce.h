// Step 4, reduce: computes the heap sum of a sorted run, or of a whole bucket.
#ifndef LIB_SOLVER_REDUCE_H
#define LIB_SOLVER_REDUCE_H

#include "lib/solver/games/tuned_game.h"
#include "lib/solver/worker.h"

// The facts about the whole case that a reduction needs.
typedef struct {
    const tuned_game *game;
    bool count_big_heaps;
    size_t n; // the number of values in the case
} reduce_context;

run_summary enig_reduce_run(const sorted_run *run, const worker_state *worker,
                            const reduce_context *context);

// Computes the bucket's summary, and partitions the bucket as far as necessary. Returns false if
// memory runs out.
bool enig_reduce_bucket(bucket *node, worker_state *worker, const reduce_context *context);

// Extends `total` with `next`, the summary of the higher values that start at `index`. To start
// from the bottom of the case, pass a zero-initialised `total`.
void enig_append_summary(run_summary *total, run_summary next, size_t index,
                         const reduce_context *context);

#endif
