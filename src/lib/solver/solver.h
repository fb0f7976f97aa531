// The tuned solver. It never holds a large case as a sorted array. It makes sorted runs of
// neighbouring values, one at a time and in the cache, and folds each into the xor of the heaps.
// This is the way of the value 66, and large.c leads it:
//
//     1 store       71 12 64 45 78 30 [66] 75 16 73 67 41      as they come           store.c
//
//     2 partition   12 16 | 30 | 45 41 | 71 64 78 [66] 75 73 67                       partition.c
//                   The buckets' sizes give their ranks: the last has 7 to 1.
//
//     3 sort        64   71   75   78                          into short bins,       leaf.c
//                  [66]       73                               side by side;
//                   67
//                   64 [66] 67 71 73 75 78                     then many bins at once
//
//     4 fold        66 has rank 6, and 64 below it             into the xor           fold.c
//
//     5 move        the few leaves that a move needs are sorted again                 ranking.c
//
// A small case is sorted whole instead (small.h). games/ has what is particular to each game, and
// kernel/ has the inner loops of all the steps.
#ifndef LIB_SOLVER_SOLVER_H
#define LIB_SOLVER_SOLVER_H

#include "lib/solver/games/tuned_game.h"

typedef struct tuned_solver tuned_solver;

// NULL when memory runs out. It holds no values yet.
tuned_solver *enig_tuned_new(const tuned_game *game, enig_convention convention, cpu_path path,
                             unsigned threads);
void enig_tuned_free(tuned_solver *self);
void enig_tuned_reset(tuned_solver *self);

// Those below that return a bool return false when memory runs out. Then only a reset may follow.
bool enig_tuned_add(tuned_solver *self, const uint64_t *values, size_t n);

// A reset and an add of a whole case in one, which spares a small case a copy. So only questions
// may follow, and the values must last until the last. It reads up to READ_AHEAD_VALUES past them.
bool enig_tuned_load(tuned_solver *self, const uint64_t *values, size_t n);

// Readies a team for `expected` more values. Memory follows the values that really come. Its
// members may then add at the same time.
bool enig_tuned_add_workers(tuned_solver *self, uint64_t expected, unsigned *thread_count);
bool enig_tuned_add_from_thread(tuned_solver *self, unsigned thread_index, const uint64_t *values,
                                size_t n);

// No values may be added after a question.
bool enig_tuned_wins(tuned_solver *self, bool *wins);
bool enig_tuned_grundy(tuned_solver *self, uint64_t *grundy);
bool enig_tuned_best_move(tuned_solver *self, enig_move *move, bool *has_move);

#endif
