// The solver never holds a sorted array. It makes sorted runs of neighbouring values, one at a time
// and in the cache, and the game folds each into its sum of heaps. The way of the value 66:
//
//     1 store      71 12 64 45 78 30 [66] 75 16 73 67 41     as they come, in 4 bytes if they fit
//                                                            worker.c
//     2 partition  12 16 | 30 | 45 41 | 71 64 78 [66] 75 73 67      into buckets, whose sizes give
//                                                            their ranks: 7 to 1 here. bucket.c
//     3 bin         64   71   75   78                        up to 32 keys in each, side by side
//                  [66]       73                             bins.h
//                   67
//     4 sort       64 [66] 67 71 73 75 78                    one network down many bins. network.h
//
//     5 fold       heaps(rank 6, 66, left neighbour 64)      game/fold.h; run.c joins the buckets
//
// A case of up to FEW values, or a bucket too lumpy for bins, goes to quick.h instead. An odd sum
// wins after step 1, and values of which few are distinct are only counted (histogram.h). A move
// needs a few values by rank, so their buckets are sorted again.
//
// This header holds what the solver offers inside the project, beyond the public one.
#ifndef RANK_SOLVER_H
#define RANK_SOLVER_H

#include "enigmatic.h"

// A reset and an add of a whole case in one, which spares a small case a copy.
enig_status enig_solver_load(enig_solver *self, const uint64_t *values, size_t n);

// Readies threads for `expected` more values, and returns how many are worth using. Memory follows
// the values that really come.
unsigned enig_solver_enlist(enig_solver *self, uint64_t expected);

// Threads may add at the same time, each under its own `id`. Returns what is worth prefetching for
// the next call, or NULL when memory runs out.
const void *enig_solver_add_as(enig_solver *self, unsigned id, const uint64_t *values, size_t n);

#endif
