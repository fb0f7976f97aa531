// Step 2, partition: distributes a bucket's keys among its children, like one pass of an MSD radix
// sort. The sizes of the children then determine the ranks of their values.
#ifndef LIB_SOLVER_PARTITION_H
#define LIB_SOLVER_PARTITION_H

#include "lib/solver/worker.h"

// Both functions return false if memory runs out.

// Builds the root bucket from the values that all the workers have stored. Different threads can
// then process different children of the root.
bool enig_partition_stores(bucket *root, worker_state *workers, unsigned thread_count);

// Partitions a leaf that is too large to sort directly.
bool enig_partition_leaf(bucket *leaf, worker_state *worker);

#endif
