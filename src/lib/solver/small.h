// A small case is sorted whole and folded at once.
#ifndef LIB_SOLVER_SMALL_H
#define LIB_SOLVER_SMALL_H

#include "lib/solver/games/tuned_game.h"

// Up to here the quicksort alone is faster than storing, binning and all that they set up.
enum { SMALL_CASE = 2048 };

typedef struct {
    const rank_kernel *const *kernels;       // by width
    const rank_kernel *const *short_kernels; // the same, with vectors of at most 256 bits
    const tuned_game *game;
    bool count_big;
    _Alignas(CACHE_LINE) uint64_t sorted[SMALL_CASE + OVERRUN_BYTES / sizeof(uint64_t)];
    uint64_t spare[SMALL_CASE + OVERRUN_BYTES / sizeof(uint64_t)];
} small_solver;

void enig_small_open(small_solver *self, const tuned_game *game, bool count_big, cpu_path path);

// Fills in `run`, which lasts until the next case. It reads up to READ_AHEAD_VALUES past the
// values.
heap_sum enig_small_solve(small_solver *self, const uint64_t *values, size_t n, sorted_run *run);

#endif
