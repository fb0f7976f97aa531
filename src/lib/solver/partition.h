// Step 2: deals a bucket's keys out to its children, whose sizes then give their ranks.
#ifndef LIB_SOLVER_PARTITION_H
#define LIB_SOLVER_PARTITION_H

#include "lib/solver/worker.h"

// Both return false when memory runs out.

// Makes the one bucket of all that a team has stored. Its children are ready to be shared out.
bool enig_partition_stores(bucket *root, worker *team, unsigned thread_count);

// For a leaf that does not fit the workspace.
bool enig_partition_leaf(bucket *leaf, worker *by);

#endif
