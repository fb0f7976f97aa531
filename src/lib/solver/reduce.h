// Step 4: adds up the heaps of sorted runs, and of the buckets that they come from.
#ifndef LIB_SOLVER_REDUCE_H
#define LIB_SOLVER_REDUCE_H

#include "lib/solver/games/tuned_game.h"
#include "lib/solver/worker.h"

// What a fold must know of the whole case.
typedef struct {
    const tuned_game *game;
    bool count_big;
    size_t n;
} fold_context;

run_summary enig_fold_run(const sorted_run *run, const worker *by, const fold_context *context);

// Fills in the bucket's summary, partitioning it as far as need be. False when memory runs out.
bool enig_fold_bucket(bucket *self, worker *by, const fold_context *context);

// Extends `total` upwards by the values from `place` on. To start at the floor, give all zeros.
void enig_fold_join(run_summary *total, run_summary next, size_t place,
                    const fold_context *context);

#endif
