// The tuned solver. It never holds a large case as one sorted array. Instead it partitions the
// values into buckets, sorts one bucket at a time within the CPU cache, and adds each sorted run to
// the xor of the Nim heaps. large.c coordinates the steps. A value's rank counts from 1 at the
// highest value. The picture follows the value 66:
//
//     1 store       71 12 64 45 78 30 [66] 75 16 73 67 41      in input order       store.c
//
//     2 partition   12 16 | 30 | 45 41 | 71 64 78 [66] 75 73 67                     partition.c
//                   The sizes of the buckets give the ranks: the last has ranks 7 to 1.
//
//     3 sort        64   71   75   78      The bucket is scattered into bins,       leaf_sort.c
//                  [66]       73           which are the columns of a table.
//                   67                     Many bins are then sorted at once.
//                   64 [66] 67 71 73 75 78
//
//     4 reduce      66 has rank 6 and follows 64, which gives its part of the xor.  reduce.c
//
//     5 move        The few buckets that a move needs are sorted again.             sorted_view.c
//
// A small case is sorted whole instead (small.h). games/ has the code that is specific to each
// game, and kernel/ has the inner loops of all the steps.
#ifndef LIB_SOLVER_SOLVER_H
#define LIB_SOLVER_SOLVER_H

#include "lib/solver/games/tuned_game.h"

typedef struct tuned_solver tuned_solver;

// Creates a solver that holds no values. Returns NULL if memory runs out.
tuned_solver *enig_tuned_new(const tuned_game *game, enig_convention convention, cpu_path path,
                             unsigned max_threads);
void enig_tuned_free(tuned_solver *self);
void enig_tuned_reset(tuned_solver *self);

// The functions below return false if memory runs out. The solver must then be reset or freed.

bool enig_tuned_add(tuned_solver *self, const uint64_t *values, size_t n);

// Resets the solver and adds a whole case, without copying a small case. No more values may be
// added, and `values` must stay valid until the last query. It reads up to READ_AHEAD_VALUES
// entries past the end of `values`.
bool enig_tuned_load(tuned_solver *self, const uint64_t *values, size_t n);

// Prepares workers for `expected_count` more values, and stores the number of workers in
// `thread_count`. That many threads may then call enig_tuned_add_from_thread() at the same time,
// each with its own index. Memory for the values is allocated only as they arrive.
bool enig_tuned_add_workers(tuned_solver *self, uint64_t expected_count, unsigned *thread_count);
bool enig_tuned_add_from_thread(tuned_solver *self, unsigned thread_index, const uint64_t *values,
                                size_t n);

// The queries. After a query, no values may be added until the next reset.
bool enig_tuned_wins(tuned_solver *self, bool *wins);
bool enig_tuned_grundy(tuned_solver *self, uint64_t *grundy);
bool enig_tuned_best_move(tuned_solver *self, enig_move *move, bool *has_move);

#endif
