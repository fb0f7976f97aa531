// Step 5, find a move: a move depends on a few values at known indices of the sorted case. A sorted
// view gives those values as if it were a sorted array. A large case has no such array, so the view
// finds the leaf that contains the requested index, and sorts that leaf again.
#ifndef LIB_SOLVER_SORTED_VIEW_H
#define LIB_SOLVER_SORTED_VIEW_H

#include "lib/solver/sorted_run.h"
#include "lib/solver/worker.h"

typedef struct {
    size_t n;
    sorted_run current_run;
    // These two are used only for an index outside the current run.
    const bucket *root; // already reduced
    worker_state *worker;
} sorted_view;

// Sorts the leaf that contains `index`, and makes it the current run.
void enig_view_load_run(sorted_view *self, size_t index);

ALWAYS_INLINE uint64_t value_at(sorted_view *self, size_t index) {
    if (!run_contains_index(&self->current_run, index))
        enig_view_load_run(self, index);
    return run_value_at(&self->current_run, index);
}

// Returns the value at index - 1, or 0 if `index` is 0.
static inline uint64_t value_before(sorted_view *self, size_t index) {
    return index > 0 ? value_at(self, index - 1) : 0;
}

// These count the other copies of the value at `index` that come before it, and after it.
size_t enig_count_equal_before(sorted_view *self, size_t index);
size_t enig_count_equal_after(sorted_view *self, size_t index);

// Counts the values after `index` that exceed the value at `index` by at most `max_difference`. It
// stops at the end of the current run, so that it sorts no other leaf. Equal values are always in
// the same run.
size_t enig_count_near_after(sorted_view *self, size_t index, uint64_t max_difference);

// Returns the index of the lowest value that is not 0, or n if there is none.
size_t enig_first_positive_index(sorted_view *self);

#endif
