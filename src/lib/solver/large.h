// A large case: leads a team of workers through the steps, as far as a question needs.
#ifndef LIB_SOLVER_LARGE_H
#define LIB_SOLVER_LARGE_H

#include "lib/solver/reduce.h"

typedef struct {
    fold_context context;
    unsigned most_workers;
    worker *workers;

    // Of the case in hand.
    unsigned thread_count;
    bool counting;
    enum { TAKING_VALUES, STORED, PARTITIONED } stage;
    bucket root;
} large_case;

// The functions that return a bool return false when memory runs out. The case must then be begun
// again. `workers` has room for `threads` of them.
void enig_large_open(large_case *self, const tuned_game *game, bool count_big, cpu_path path,
                     worker *workers, unsigned threads);
void enig_large_close(large_case *self);

bool enig_large_begin(large_case *self, uint64_t expected);

// Takes on as many workers as `expected` more values make worth while.
bool enig_large_enlist(large_case *self, uint64_t expected);

bool enig_large_add(large_case *self, const uint64_t *values, size_t count);

// Threads may call this at the same time, each as its own member of the team.
bool enig_large_add_as(large_case *self, unsigned thread_index, const uint64_t *values,
                       size_t count);

// Looks for a quick proof that the player to move wins.
bool enig_large_try_shortcuts(large_case *self, enig_convention convention, bool *proven);

bool enig_large_solve(large_case *self, heap_sum *sum, ranking *values);

#endif
