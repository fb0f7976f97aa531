// Step 3: puts one leaf in order, by the cheapest method that suits it.
#ifndef RANK_LEAF_H
#define RANK_LEAF_H

#include "rank/run.h"
#include "rank/worker.h"

// The leaf must fit the workspace, and can be sorted again. The run lasts until the worker's next
// job.
sorted_run enig_leaf_sort(const bucket *leaf, worker *by);

#endif
