// The sizes that the sorting methods are built for, and one thread's room to use them in.
#ifndef RANK_ROOM_H
#define RANK_ROOM_H

#include "rank/bucket.h"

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

    // The widest range that is counted. Its two tables take the same room as the bins do.
    DENSE_RANGE = 1 << 14,
    DENSE_COPIES = 3, // counting beats sorting from about so many copies of each value

    MOST_CHILDREN = 1 << 13 // see scale_for() in partition.c
};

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
} work_room;

static inline bool is_dense(const bucket *of) {
    return of->high - of->low < MIN(DENSE_RANGE, of->count / DENSE_COPIES);
}

// Whether a bucket can be put in order as it is, with no further partition.
static inline bool fits_a_room(const bucket *of) {
    return bucket_bytes(of) <= LEAF_BYTES || is_dense(of);
}

#endif
