// The size limits of the sorting methods, and the scratch memory in which one thread sorts or
// partitions. kernel/bin_sort.h explains the bins.
#ifndef LIB_SOLVER_WORKSPACE_H
#define LIB_SOLVER_WORKSPACE_H

#include "lib/solver/bucket.h"

enum {
    // The most vectors that one sorting network sorts. Most CPUs have 16 vector registers.
    MAX_NETWORK_VECTORS = 16,
    // Sorting and reducing work on whole groups of vectors, so they may touch this many bytes past
    // the last key of an array.
    OVERRUN_BYTES = MAX_NETWORK_VECTORS * CACHE_LINE_BYTES,

    // The bins are the columns of a table. A row is an odd number of cache lines long, so that the
    // slots of one bin fall in different cache sets. 16-bit slot numbers can address 42 such rows.
    BIN_ROW_BYTES = 97 * CACHE_LINE_BYTES,
    BIN_TABLE_BYTES = 4 << 16,
    // The sorting network covers this many rows. Any further keys of a bin are inserted one by one.
    BIN_NETWORK_ROWS = 32,
    // With this many keys in an average bin, 1 bin in 500 exceeds 32 rows, and 1 in 600,000 exceeds
    // all 42.
    AVERAGE_BIN_SIZE = 19,
    // The size of the largest bucket that bin sort or quicksort takes. One cache line of each row
    // is reserved for rounding the number of bins up to whole vectors.
    MAX_LEAF_BYTES = AVERAGE_BIN_SIZE * (BIN_ROW_BYTES - CACHE_LINE_BYTES),

    // The widest range of values for counting sort. Its two arrays are together no larger than the
    // table of bins.
    MAX_DENSE_RANGE = 1 << 14,
    // Counting sort is the fastest method from about this many copies of each value.
    MIN_DENSE_COPIES = 3,

    MAX_CHILDREN = 1 << 13 // see map_for() in partition.c
};

_Static_assert(BIN_ROW_BYTES % (2 * CACHE_LINE_BYTES) == CACHE_LINE_BYTES,
               "a row must be an odd number of cache lines");
_Static_assert(BIN_TABLE_BYTES / 4 == UINT16_MAX + 1,
               "every 16-bit slot number must lie in the table");
_Static_assert(BIN_NETWORK_ROWS <= BIN_TABLE_BYTES / BIN_ROW_BYTES,
               "the table must have all the rows that the network sorts");
_Static_assert(BIN_NETWORK_ROWS * sizeof(uint64_t) <= OVERRUN_BYTES,
               "there must be room to write all the rows of the last bin");
_Static_assert(MAX_LEAF_BYTES / AVERAGE_BIN_SIZE + CACHE_LINE_BYTES <= BIN_ROW_BYTES,
               "a row must hold all the bins of the largest leaf");
_Static_assert(MAX_LEAF_BYTES + OVERRUN_BYTES <= BIN_TABLE_BYTES,
               "the table must be large enough to serve as quicksort's scratch array");

// A thread partitions, sorts or counts, but does only one of these at a time.
typedef union {
    chunk_cursor children[MAX_CHILDREN];
    struct {
        _Alignas(CACHE_LINE_BYTES) char bin_table[BIN_TABLE_BYTES];
        char sorted[MAX_LEAF_BYTES + OVERRUN_BYTES];
        uint16_t next_slot[BIN_ROW_BYTES / sizeof(uint32_t)];
    } sorting;
    struct {
        uint64_t values[MAX_DENSE_RANGE];
        size_t cumulative_counts[MAX_DENSE_RANGE];
    } counting;
} workspace;

_Static_assert(sizeof(workspace) <= MAX_POOL_ALLOCATION,
               "the pool must be able to allocate a workspace");

// Returns whether a bucket has so many values in so narrow a range that counting sort suits it.
static inline bool is_dense(const bucket *node) {
    return node->high - node->low < MIN(MAX_DENSE_RANGE, node->count / MIN_DENSE_COPIES);
}

// Returns whether a bucket can be sorted in a workspace without being partitioned first.
static inline bool can_sort_directly(const bucket *node) {
    return bucket_bytes(node) <= MAX_LEAF_BYTES || is_dense(node);
}

#endif
