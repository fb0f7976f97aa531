// The loops that touch every value. They are written once, in kernel_template.h, and compiled for
// each CPU path.
#ifndef RANK_KERNEL_H
#define RANK_KERNEL_H

#include "base/cpu.h"
#include "game/game.h"
#include "rank/scale.h"

enum {
    FEW = 32, // this many values fit one sorting network

    COLUMN_HEIGHT = 32,
    MAX_COLUMNS = 3072,
    COLUMN_LANES = 16, // columns come in multiples of the widest vector
    // The extra lanes keep the rows from falling into the same cache sets.
    COLUMN_STRIDE = MAX_COLUMNS + COLUMN_LANES,
    SPILL_LIMIT = 256
};

// Values dealt by size into short columns that stand side by side.
typedef struct {
    uint32_t next_cell[COLUMN_STRIDE];                          // of each column
    _Alignas(64) uint32_t cells[COLUMN_HEIGHT * COLUMN_STRIDE]; // row after row; 0 where empty
    uint32_t parities[COLUMN_STRIDE]; // of each column's values, the largest in bit 0
    // Values that found their column full, with room for one more chunk or column.
    uint64_t spill[SPILL_LIMIT + CHUNK_PAYLOAD / sizeof(uint32_t)];
    size_t spilled;
} column_table;

// Of up to FEW values, in descending order.
typedef struct {
    uint32_t parities, second;
    bool narrow; // if not, the rest means nothing
} few_summary;

// Stored values are in two piles: of 4 bytes a value, and of 8.
enum { NARROW, WIDE, WIDTHS };

typedef struct {
    // Stores values as they come, and flips *odd_sum for each odd one. False if memory runs out.
    bool (*store)(const dealer *to, const uint64_t *values, size_t count, bool *odd_sum);
    // Moves stored values to the piles that scale_index() names. False when memory runs out.
    bool (*deal_by_scale)(const dealer *to, const pile stored[WIDTHS], scale by);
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

#endif
