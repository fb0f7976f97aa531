// Step 3, sort: sorts one leaf by counting sort, bin sort or quicksort, whichever suits it best.
#ifndef LIB_SOLVER_LEAF_SORT_H
#define LIB_SOLVER_LEAF_SORT_H

#include "lib/solver/sorted_run.h"
#include "lib/solver/worker.h"

// can_sort_directly(leaf) must be true. The leaf is not changed, so it can be sorted again. The
// result is in the worker's workspace, and is valid until the worker's next job.
sorted_run enig_sort_leaf(const bucket *leaf, worker_state *worker);

#endif
