// Step 3, for keys of any spread.
#ifndef LIB_SOLVER_KERNEL_QUICKSORT_H
#define LIB_SOLVER_KERNEL_QUICKSORT_H

#include "lib/solver/kernel/chunk_keys.h"
#include "lib/solver/kernel/sorting_network.h"
#include "lib/solver/kernel/split.h"

#include <string.h>

// Even pivots bring the largest leaf down to a network in 9 levels or so. When pivots from the keys
// have not done it in well over twice that, the input may be built against them. The middle of the
// range then takes over, and that ends within one level for each bit of a key.
enum { TRUSTED_LEVELS = 24 };

// All ones in the lanes of vector i that hold keys. The networks below come in steps of four
// vectors, so only the last four of one can lack any.
STEP vector lanes_with_keys(size_t count, size_t i, size_t vectors) {
    if (i + 4 < vectors)
        return ~(vector){0};
    return first_lanes((ptrdiff_t)(count - i * LANES));
}

// Keys past `count` are sorted as the largest key, and what `to` has there is written back.
STEP void sort_by_network(const key *from, size_t count, key *to, size_t vectors) {
    vector v[NETWORK_VECTORS];
    UNROLLED
    for (size_t i = 0; i < vectors; i++)
        v[i] = load_vector(from + i * LANES) | ~lanes_with_keys(count, i, vectors);
    sort_vectors(v, vectors);
    UNROLLED
    for (size_t i = 0; i < vectors; i++) {
        vector kept = load_vector(to + i * LANES) | lanes_with_keys(count, i, vectors);
        store_vector(to + i * LANES, v[i] & kept);
    }
}

// Sorts keys, which lie from `low` to `high`. Each level splits them into the other of two arrays.
// `sorted` is one of those two.
TARGET static void quicksort(key *keys, key *spare, key *sorted, size_t count, key low, key high,
                             unsigned level) {
    size_t vectors = (count + LANES - 1) / LANES;
    if (low == high) {
        memmove(sorted, keys, count * sizeof *keys);
    } else if (vectors <= 4) {
        sort_by_network(keys, count, sorted, 4);
    } else if (vectors <= 8) {
        sort_by_network(keys, count, sorted, 8);
    } else if (vectors <= 12) {
        sort_by_network(keys, count, sorted, 12);
    } else if (vectors <= NETWORK_VECTORS) {
        sort_by_network(keys, count, sorted, NETWORK_VECTORS);
    } else {
        key pivot = low + (high - low) / 2;
        if (level < TRUSTED_LEVELS)
            pivot = (key)pivot_between(low, high, keys[count / 4], keys[count - count / 4]);
        size_t lower = split(keys, count, pivot, spare);
        quicksort(spare, keys, sorted, lower, low, pivot, level + 1);
        quicksort(spare + lower, keys + lower, sorted + lower, count - lower, pivot + 1, high,
                  level + 1);
    }
}

TARGET static void quicksort_leaf(const bucket *leaf, workspace *space) {
    key *keys = (void *)space->sorting.sorted;
    key *spare = (void *)space->sorting.cells;
    size_t count = 0;
    for (const chunk *part = leaf->keys; part; part = part->next) {
        prefetch_chunk(part->next);
        memcpy(keys + count, part->keys, part->bytes);
        count += key_count(part);
    }
    quicksort(keys, spare, keys, count, (key)leaf->low, (key)leaf->high, 0);
}

#endif
