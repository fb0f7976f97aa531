// What the solver's parts hand to each other, and what it asks of kernel.c.
#ifndef RANK_KERNEL_H
#define RANK_KERNEL_H

#include "game/game.h"
#include "rank/chunk.h"
#include "rank/histogram.h"
#include "rank/scale.h"

enum {
    FEW = 2048,                             // a case of up to this many values is sorted whole
    NETWORK_VECTORS = 16,                   // and so many vectors of them by one network,
    PADDING = NETWORK_VECTORS * CACHE_LINE, // which may touch so many bytes past its keys

    BIN_HEIGHT = 32, // the rows that a network sorts; there are 42 in all
    BIN_LOAD = 19,   // keys in an average bin; then 1 in 500 outgrows 32, and 1 in 600,000 all 42
    BIN_ROW_BYTES = 97 * CACHE_LINE,                      // odd, for the sake of the cache's sets
    LEAF_BYTES = BIN_LOAD * (BIN_ROW_BYTES - CACHE_LINE), // the largest bucket that is sorted

    DENSE_RANGE = 1 << 14, // the widest bucket that is counted
    MOST_CHILDREN = 1 << 13
};

// Some neighbouring values of a case, in ascending order.
typedef struct {
    size_t first, count; // their places among all the values
    const void *keys;
    int width;
    size_t distinct;    // if not 0, `keys` holds each value once,
    const size_t *ends; // and this says how many values are no larger
} run;

// A game, on a case of n values.
typedef struct {
    const nim_game *game;
    run_fold *const *folds; // by width
    size_t n;
} folding;

// What a run or a bucket adds to the game's sum. The heaps of its lowest value are missing, because
// they depend on the neighbour.
typedef struct {
    nim_sum sum;
    uint64_t lowest, highest;
} summary;

// The values of a case that lie in a range: a bag of keys or, once partitioned, smaller buckets.
typedef struct bucket {
    uint64_t low, high;
    size_t first, count;
    int width, depth;
    bool folded;
    chunk *keys;
    struct bucket *children;
    size_t child_count;
    summary fold;
} bucket;

// One thread's room for one bucket at a time.
typedef union {
    struct {
        _Alignas(CACHE_LINE) char cells[sizeof(uint32_t) << 16], sorted[LEAF_BYTES + PADDING];
        uint16_t next_cell[BIN_ROW_BYTES / sizeof(uint32_t)];
    } bins;
    struct {
        uint64_t values[DENSE_RANGE + 1];
        size_t ends[DENSE_RANGE + 1];
        histogram table;
    } counts;
    void *cursors[MOST_CHILDREN];
} scratch;

// Keys of either width, and the left neighbour of each.
typedef struct {
    _Alignas(CACHE_LINE) char keys[FEW * sizeof(uint64_t) + PADDING],
        below[FEW * sizeof(uint64_t) + PADDING];
} few_keys;

typedef struct {
    uint64_t low, high;
    bool odd_sum;
} extent;

typedef struct {
    // Sorts up to FEW values behind enough zeros to fill a vector, and returns how many keys that
    // makes; 0 if a value does not fit a key.
    size_t (*sort_few)(const uint64_t *values, size_t count, few_keys *out);
    // If a value does not fit a key, the extent's `high` does not either.
    extent (*copy)(const uint64_t *values, size_t count, void *keys);
    // Copies a chunk's keys to the lists that the scale names. False when memory runs out.
    bool (*scatter)(const chunk *from, scale by, void **cursors, chunk_pool *pool);
    // Leaves the bucket's keys as they are. `lumpy` counts down the leaves that it keeps from bins.
    run (*sort)(const bucket *leaf, scratch *room, unsigned *lumpy);
} rank_kernel;

// By the bits of a vector, and then of a key.
extern const rank_kernel enig_kernel_128_32, enig_kernel_128_64, enig_kernel_256_32,
    enig_kernel_256_64, enig_kernel_512_32, enig_kernel_512_64;

static inline size_t key_bytes(int width) {
    return width == WIDE ? sizeof(uint64_t) : sizeof(uint32_t);
}

static inline uint64_t key_at(const void *keys, int width, size_t i) {
    return width == WIDE ? ((const uint64_t *)keys)[i] : ((const uint32_t *)keys)[i];
}

// Counting beats sorting from about three copies of each value.
static inline bool is_dense(const bucket *of) {
    return of->high - of->low < MIN(DENSE_RANGE, of->count / 3);
}

// The middle of a range, or as near to it as two of its keys allow; but never `high` itself.
static inline uint64_t pivot_of(uint64_t low, uint64_t high, uint64_t a, uint64_t b) {
    uint64_t middle = low + (high - low) / 2, least = MIN(a, b), most = MAX(a, b);
    return MIN(MAX(MIN(middle, most), least), high - 1);
}

// ---- run.c

// Lists a histogram's values in `room`, as a run whose place is yet to be filled in.
run enig_run_of_histogram(histogram *table, scratch *room);

// `place` is among all the values of the case.
uint64_t enig_run_value(const run *of, size_t place);

summary enig_run_fold(const run *of, const folding *how);

// Extends `total` upwards by what lies from `place` on.
void enig_summary_join(summary *total, summary next, size_t place, const folding *how);

#endif
