// The solver for small cases, which sorts the whole case and then reduces it.
#ifndef LIB_SOLVER_SMALL_H
#define LIB_SOLVER_SMALL_H

#include "lib/solver/games/tuned_game.h"

// Up to this many values, quicksort alone is faster than the steps for a large case and their
// set-up.
enum { MAX_SMALL_CASE = 2048 };

typedef struct {
    const solver_kernel *const *kernels;              // indexed by key_width
    const solver_kernel *const *short_vector_kernels; // the same, with vectors of at most 256 bits
    const tuned_game *game;
    bool count_big_heaps;
    _Alignas(CACHE_LINE_BYTES) uint64_t sorted[MAX_SMALL_CASE + OVERRUN_BYTES / sizeof(uint64_t)];
    uint64_t scratch[MAX_SMALL_CASE + OVERRUN_BYTES / sizeof(uint64_t)];
} small_solver;

void enig_small_init(small_solver *self, const tuned_game *game, bool count_big_heaps,
                     cpu_path path);

// Returns the heap sum, and sets `run` to the sorted case, which is valid until the next call. It
// reads up to READ_AHEAD_VALUES entries past the end of `values`.
heap_sum enig_small_solve(small_solver *self, const uint64_t *values, size_t n, sorted_run *run);

#endif
