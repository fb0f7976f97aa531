// The tree of buckets. A bucket is partitioned at most once, and a leaf can be sorted again.
#ifndef RANK_BUCKET_H
#define RANK_BUCKET_H

#include "rank/worker.h"

// Makes the bucket of the values of one width that a team has stored, and partitions it if it is
// large. The workers' out_of_memory tells of a failure, here and below.
bucket enig_bucket_gather(worker *team, unsigned size, int width, size_t first);

void enig_bucket_fold(bucket *self, worker *by, const folding *how);

// Sorts the leaf that holds a place of a folded bucket. The run lasts until the worker's next job.
run enig_bucket_run(bucket *self, size_t place, worker *by);

#endif
