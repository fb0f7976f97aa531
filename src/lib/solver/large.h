// The solver for large cases. It runs the steps that solver.h describes on one or more threads, and
// stops as soon as the query is answered.
#ifndef LIB_SOLVER_LARGE_H
#define LIB_SOLVER_LARGE_H

#include "lib/solver/reduce.h"

typedef struct {
    reduce_context context;
    unsigned max_workers;
    worker_state *workers;

    // The state of the current case.
    unsigned worker_count; // the workers in use, each of which may run on its own thread
    bool use_histograms;   // whether the stores start with a histogram
    enum { STORING, STORED, PARTITIONED } stage;
    bucket root;
} large_solver;

// The functions that return a bool return false if memory runs out. The caller must then start
// again from enig_large_start_case().

// `workers` must have room for `max_workers` entries.
void enig_large_init(large_solver *self, const tuned_game *game, bool count_big_heaps,
                     cpu_path path, worker_state *workers, unsigned max_workers);
void enig_large_destroy(large_solver *self);

bool enig_large_start_case(large_solver *self, uint64_t expected_count);

// Adds as many workers as are worthwhile if `expected_count` more values arrive.
bool enig_large_add_workers(large_solver *self, uint64_t expected_count);

bool enig_large_add(large_solver *self, const uint64_t *values, size_t count);

// Several threads may call this function at the same time, each with its own index.
bool enig_large_add_from_thread(large_solver *self, unsigned thread_index, const uint64_t *values,
                                size_t count);

// Looks for a quick proof that the player to move wins. Finding none does not mean a loss.
bool enig_large_try_shortcuts(large_solver *self, enig_convention convention, bool *is_proven_win);

// Computes the heap sum of the whole case, and sets up the view that finding a move needs.
bool enig_large_solve(large_solver *self, heap_sum *sum, sorted_view *view);

#endif
