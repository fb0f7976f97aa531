// Step 5: a move needs a few values by their places. This gives them as if from a sorted array,
// though a large case has none: the leaf that holds a wanted place is sorted again.
#ifndef LIB_SOLVER_SORTED_VIEW_H
#define LIB_SOLVER_SORTED_VIEW_H

#include "lib/solver/sorted_run.h"
#include "lib/solver/worker.h"

typedef struct {
    size_t n;
    sorted_run at_hand;
    // For the other places, if there are any.
    const bucket *root; // folded
    worker *sorter;
} ranking;

void enig_ranking_fetch(ranking *self, size_t place);

ALWAYS_INLINE uint64_t value_in_place(ranking *self, size_t place) {
    if (!run_has_place(&self->at_hand, place))
        enig_ranking_fetch(self, place);
    return run_value(&self->at_hand, place);
}

static inline uint64_t value_below_place(ranking *self, size_t place) {
    return place > 0 ? value_in_place(self, place - 1) : 0;
}

// How many values equal to the one in `place` lie below it, and above it.
size_t enig_equals_below(ranking *self, size_t place);
size_t enig_equals_above(ranking *self, size_t place);

// How many of the next values above `place` exceed its own by no more than `slack`. It stops at the
// end of the run, so that it sorts no other leaf. Equal values always share a run.
size_t enig_near_above(ranking *self, size_t place, uint64_t slack);

// The place of the lowest value that is not 0, or n.
size_t enig_first_positive(ranking *self);

#endif
