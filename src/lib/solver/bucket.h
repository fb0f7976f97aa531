// The tree that a large case becomes. A bucket has all the values that lie in a range: a leaf has
// them in a bag, and any other bucket in its children.
#ifndef LIB_SOLVER_BUCKET_H
#define LIB_SOLVER_BUCKET_H

#include "lib/solver/chunk_list.h"
#include "lib/solver/heap_sum.h"
#include "lib/solver/keys.h"

typedef struct bucket {
    uint64_t low, high; // the range; no value need be equal to either
    size_t first;       // the place of its lowest value
    size_t count;
    key_width width;
    unsigned depth; // how many partitions its keys have been through

    chunk *keys;
    struct bucket *children; // ascending, and none is empty
    size_t child_count;

    bool folded;
    run_summary summary; // once it is folded
} bucket;

static inline size_t bucket_bytes(const bucket *of) {
    return of->count * key_bytes(of->width);
}

#endif
