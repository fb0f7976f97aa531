// From one pile to its share of the Grundy value.
#ifndef RANK_REDUCE_H
#define RANK_REDUCE_H

#include "rank/kernel.h"

// Where the methods change over.
enum {
    COUNTING_BITS = 16,
    COLUMN_LOAD = 19, // values in an average column; then about 1 in 1000 outgrows its 32 cells
    DIGIT_BITS = 11,
    SORTING_LIMIT = 1 << 16
};

typedef struct {
    uint32_t values[2][SORTING_LIMIT], places[1 << DIGIT_BITS];
} digit_table;

typedef union {
    digit_table digits;
    column_table columns;
    uint32_t counters[1 << COUNTING_BITS];
    uint64_t sorted[SORTING_LIMIT];
} scratch;

// What one thread needs to reduce piles.
typedef struct {
    const rank_kernel *kernel;
    chunk_pool pool;
    scratch *scratch;
    bool out_of_memory;
} workshop;

// A pile in its place among all the values.
typedef struct {
    pile values;
    bool wide;      // 8 bytes a value, or 4
    unsigned bits;  // the values differ in no higher bits than these
    uint64_t above; // how many values in other piles are larger
} ranked_pile;

static inline size_t pile_count(const ranked_pile *of) {
    return values_in(of->values.bytes, of->wide);
}

// Uses the pile up. If it sets shop->out_of_memory, the result means nothing.
uint64_t enig_reduce(workshop *shop, ranked_pile of);

#endif
