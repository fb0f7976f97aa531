// The loops that touch every value. They are written once, in kernel_template.h, and compiled for
// each CPU path.
#ifndef RANK_KERNEL_H
#define RANK_KERNEL_H

#include "base/cpu.h"
#include "game/game.h"
#include "rank/pile.h"

enum {
    FEW = 32, // this many values fit one sorting network

    COLUMN_HEIGHT = 32,
    MAX_COLUMNS = 3072,
    COLUMN_LANES = 16, // columns come in multiples of the widest vector
    // The extra lanes keep the rows from falling into the same cache sets.
    COLUMN_STRIDE = MAX_COLUMNS + COLUMN_LANES,
    SPILL_LIMIT = 4096
};

// Values dealt by size into short columns that stand side by side.
typedef struct {
    _Alignas(64) uint32_t cells[COLUMN_HEIGHT * COLUMN_STRIDE]; // row after row; 0 where empty
    uint32_t next_cell[COLUMN_STRIDE];                          // of each column
    uint32_t parities[COLUMN_STRIDE];            // of each column's values, the largest in bit 0
    uint64_t spill[SPILL_LIMIT + COLUMN_HEIGHT]; // values that found their column full
    size_t spilled;
} column_table;

typedef struct {
    // Deals values to the piles that scale_index() names, and xors them all into *mixed. False when
    // memory runs out.
    bool (*deal_by_scale)(const dealer *to, const uint64_t *values, size_t count,
                          unsigned precision, uint64_t *mixed);
    // Deals a narrow pile to `columns` columns, by the size of its low `bits` bits. False as soon
    // as more than `spill_limit` values have found their column full.
    bool (*fill_columns)(column_table *table, const pile *from, unsigned bits, size_t columns,
                         size_t spill_limit);
    // Sorts every column, and keeps only its parities.
    void (*sort_columns)(column_table *table, size_t columns);
    // The share of up to FEW values. The rest of the array must be zeros.
    uint64_t (*few_share)(const uint32_t values[FEW], uint64_t above);
    // Solves a whole case of up to FEW values; `big_heaps` is only right in being 0 or not. False
    // if a value needs more than 32 bits.
    bool (*few_sum)(const uint64_t *values, size_t count, nim_sum *sum);
} rank_kernel;

extern const rank_kernel enig_kernel_portable, enig_kernel_avx2, enig_kernel_avx512;

// A logarithmic scale, like a floating-point number with `precision` bits after the point. Values
// spread well over it whatever their magnitude, so it needs no look at the data. With 2 bits:
//
//     value    0 1 2 3 4 5 6 7   8-9 10-11 12-13 14-15   16-19 20-23 ...
//     index    0 1 2 3 4 5 6 7    8    9    10    11      12    13
ALWAYS_INLINE size_t scale_index(uint64_t value, unsigned precision) {
    unsigned dropped = 63 - precision - (unsigned)__builtin_clzll(value | UINT64_C(1) << precision);
    return ((size_t)dropped << precision) + (size_t)(value >> dropped);
}

// How many low bits may differ among the values of one index.
static inline unsigned scale_dropped_bits(size_t index, unsigned precision) {
    return (unsigned)MAX(index >> precision, 1) - 1;
}

#endif
