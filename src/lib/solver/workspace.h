// The sizes that the sorting methods are built for, and the memory that one thread uses them in.
#ifndef LIB_SOLVER_WORKSPACE_H
#define LIB_SOLVER_WORKSPACE_H

#include "lib/solver/bucket.h"

enum {
    // The most vectors that one network sorts along their lanes. Most CPUs have 16 registers.
    NETWORK_VECTORS = 16,
    // Sorting and folding work on whole networks, so they may touch this much past an array's keys.
    OVERRUN_BYTES = NETWORK_VECTORS * CACHE_LINE,

    // The bins stand side by side in a table. A row is an odd number of cache lines, so that the
    // cells of a bin fall in different sets of the cache. 42 such rows fit 16-bit cell numbers.
    BIN_ROW_BYTES = 97 * CACHE_LINE,
    BIN_TABLE_BYTES = 4 << 16,
    BIN_HEIGHT = 32, // the rows that a network sorts
    BIN_LOAD = 19,   // keys in an average bin; then 1 in 500 outgrows 32, and 1 in 600,000 all 42
    // The largest bucket that is sorted. The spare line allows for rounding up to whole vectors.
    LEAF_BYTES = BIN_LOAD * (BIN_ROW_BYTES - CACHE_LINE),

    // The widest range that is counted. Its two tables are no larger than the bins'.
    DENSE_RANGE = 1 << 14,
    DENSE_COPIES = 3, // counting beats sorting from about so many copies of each value

    MOST_CHILDREN = 1 << 13 // see scale_for() in partition.c
};

_Static_assert(BIN_ROW_BYTES % (2 * CACHE_LINE) == CACHE_LINE, "a row is an odd number of lines");
_Static_assert(BIN_TABLE_BYTES / 4 == UINT16_MAX + 1, "every 16-bit cell number lies in the table");
_Static_assert(BIN_HEIGHT <= BIN_TABLE_BYTES / BIN_ROW_BYTES, "the table has a network's rows");
_Static_assert(BIN_HEIGHT * sizeof(uint64_t) <= OVERRUN_BYTES, "the last bin is written whole");
_Static_assert(LEAF_BYTES / BIN_LOAD + CACHE_LINE <= BIN_ROW_BYTES, "a row has a leaf's bins");
_Static_assert(LEAF_BYTES + OVERRUN_BYTES <= BIN_TABLE_BYTES,
               "the table is quicksort's spare array");

// A thread does one of these things at a time.
typedef union {
    bag_cursor children[MOST_CHILDREN];
    struct {
        _Alignas(CACHE_LINE) char cells[BIN_TABLE_BYTES];
        char sorted[LEAF_BYTES + OVERRUN_BYTES];
        uint16_t next_cell[BIN_ROW_BYTES / sizeof(uint32_t)];
    } sorting;
    struct {
        uint64_t values[DENSE_RANGE];
        size_t ends[DENSE_RANGE];
    } counting;
} workspace;

_Static_assert(sizeof(workspace) <= LARGEST_TAKING, "the pool can give it");

static inline bool is_dense(const bucket *of) {
    return of->high - of->low < MIN(DENSE_RANGE, of->count / DENSE_COPIES);
}

// Whether a bucket can be put in order as it is, with no further partition.
static inline bool fits_the_workspace(const bucket *of) {
    return bucket_bytes(of) <= LEAF_BYTES || is_dense(of);
}

#endif
