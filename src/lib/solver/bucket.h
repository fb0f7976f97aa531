// A large case is partitioned into a tree of buckets. A bucket holds all the values in one range. A
// leaf holds its values in a chunk list, and any other bucket holds them in its children.
#ifndef LIB_SOLVER_BUCKET_H
#define LIB_SOLVER_BUCKET_H

#include "lib/solver/chunk_list.h"
#include "lib/solver/heap_sum.h"
#include "lib/solver/keys.h"

typedef struct bucket {
    uint64_t low, high; // inclusive bounds, which need not occur among the values
    size_t first_index; // the index of its lowest value in the sorted case
    size_t count;
    key_width width;
    unsigned depth; // how many partitions its keys have been through

    chunk *keys;
    struct bucket *children; // in ascending order; none is empty
    size_t child_count;

    bool is_reduced;
    run_summary summary; // valid if is_reduced is set
} bucket;

static inline size_t bucket_bytes(const bucket *node) {
    return node->count * key_bytes(node->width);
}

#endif
