// A vectorised quicksort, which sorts keys of any distribution (step 3 in solver.h).
#ifndef LIB_SOLVER_KERNEL_QUICKSORT_H
#define LIB_SOLVER_KERNEL_QUICKSORT_H

#include "lib/solver/kernel/chunk_keys.h"
#include "lib/solver/kernel/sorting_network.h"
#include "lib/solver/kernel/split.h"

#include <string.h>

// Balanced pivots reduce the largest leaf to the size of a sorting network in about 9 levels. If
// sampled pivots have not reached that size after this many levels, the input may be adversarial.
// From then on the pivot is the middle of the range, which needs at most one level per bit of a
// key.
enum { MAX_SAMPLED_PIVOT_LEVELS = 24 };

// Returns all ones in the lanes of vector i that hold keys. The sizes of the networks below are
// four vectors apart, so only the last four vectors of a network can have empty lanes.
SIMD_INLINE vector lanes_with_keys(size_t count, size_t i, size_t vector_count) {
    if (i + 4 < vector_count)
        return ~(vector){0};
    return first_lanes_mask((ptrdiff_t)(count - i * LANES));
}

// The lanes beyond `count` are sorted as the largest possible key. The contents of `destination`
// beyond `count` are preserved.
SIMD_INLINE void sort_by_network(const key *source, size_t count, key *destination,
                                 size_t vector_count) {
    vector rows[MAX_NETWORK_VECTORS];
    UNROLLED
    for (size_t i = 0; i < vector_count; i++)
        rows[i] = load_vector(source + i * LANES) | ~lanes_with_keys(count, i, vector_count);
    sort_vectors(rows, vector_count);
    UNROLLED
    for (size_t i = 0; i < vector_count; i++) {
        vector preserved =
            load_vector(destination + i * LANES) | lanes_with_keys(count, i, vector_count);
        store_vector(destination + i * LANES, rows[i] & preserved);
    }
}

// Sorts keys whose values lie between `low` and `high` inclusive. Each level partitions `keys` into
// `scratch`, and the two arrays swap roles for the next level. `sorted` must be one of the two.
TARGET static void quicksort(key *keys, key *scratch, key *sorted, size_t count, key low, key high,
                             unsigned level) {
    size_t vector_count = (count + LANES - 1) / LANES;
    if (low == high) {
        memmove(sorted, keys, count * sizeof *keys);
    } else if (vector_count <= 4) {
        sort_by_network(keys, count, sorted, 4);
    } else if (vector_count <= 8) {
        sort_by_network(keys, count, sorted, 8);
    } else if (vector_count <= 12) {
        sort_by_network(keys, count, sorted, 12);
    } else if (vector_count <= MAX_NETWORK_VECTORS) {
        sort_by_network(keys, count, sorted, MAX_NETWORK_VECTORS);
    } else {
        key pivot = low + (high - low) / 2;
        if (level < MAX_SAMPLED_PIVOT_LEVELS)
            pivot = (key)pivot_between(low, high, keys[count / 4], keys[count - count / 4]);
        size_t low_count = partition_keys(keys, count, pivot, scratch);
        quicksort(scratch, keys, sorted, low_count, low, pivot, level + 1);
        quicksort(scratch + low_count, keys + low_count, sorted + low_count, count - low_count,
                  pivot + 1, high, level + 1);
    }
}

TARGET static void quicksort_leaf(const bucket *leaf, workspace *space) {
    key *keys = (void *)space->sorting.sorted;
    key *scratch = (void *)space->sorting.bin_table;
    size_t count = 0;
    for (const chunk *source = leaf->keys; source; source = source->next) {
        prefetch_chunk(source->next);
        memcpy(keys + count, source->keys, source->used_bytes);
        count += key_count(source);
    }
    quicksort(keys, scratch, keys, count, (key)leaf->low, (key)leaf->high, 0);
}

#endif
