// Step 3: puts one leaf in order, by the cheapest method that suits it.
#ifndef LIB_SOLVER_LEAF_SORT_H
#define LIB_SOLVER_LEAF_SORT_H

#include "lib/solver/sorted_run.h"
#include "lib/solver/worker.h"

// The leaf must fit the workspace, and can be sorted again. The run lasts until the worker's next
// job.
sorted_run enig_leaf_sort(const bucket *leaf, worker *by);

#endif
