// The body of a rank_kernel, in plain C that the compiler vectorises. The file that includes it
// defines KERNEL, the name to give it, and TARGET, the instructions that it may use.
#include "rank/kernel.h"
#include "rank/network.h"
#include "rank/share.h"

#include <string.h>

TARGET static bool deal_by_scale(const dealer *to, const uint64_t *values, size_t count,
                                 unsigned precision, uint64_t *mixed) {
    void **cursors = to->cursors;
    uint64_t all = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t value = values[i];
        all ^= value;
        if (!deal(to, cursors, scale_index(value, precision), value, value > UINT32_MAX))
            return false;
    }
    *mixed ^= all;
    return true;
}

TARGET static bool fill_columns(column_table *table, const pile *from, unsigned shift,
                                size_t columns, size_t spill_limit) {
    for (size_t row = 0; row < COLUMN_HEIGHT; row++)
        memset(&table->cells[row * COLUMN_STRIDE], 0, columns * sizeof *table->cells);
    for (uint32_t column = 0; column < columns; column++)
        table->next_cell[column] = column;
    table->spilled = 0;

    for (const chunk *part = from->first; part; part = part->next) {
        prefetch_chunk(part->next);
#pragma GCC unroll 4
        for (size_t i = 0, count = values_in(part->bytes, false); i < count; i++) {
            uint32_t value = part->narrow[i];
            size_t column = value >> shift & (columns - 1);
            uint32_t cell = table->next_cell[column];
            table->next_cell[column] = cell + COLUMN_STRIDE;
            if (!UNLIKELY(cell >= COLUMN_HEIGHT * COLUMN_STRIDE))
                table->cells[cell] = value;
            else if (table->spilled < spill_limit)
                table->spill[table->spilled++] = value;
            else
                return false;
        }
    }
    return true;
}

// Each column takes the same steps, so a vector runs the network down 4, 8 or 16 of them at once.
// Empty cells are zeros, which sink to the end and are even.
//
//      3  12  21            7  14  21
//      7  14   0    --->    4  12   0    --->   parities  101  000  001
//      4   0   0            3   0   0
TARGET static void sort_columns(column_table *table, size_t columns) {
    size_t whole_vectors = (columns + COLUMN_LANES - 1) & -(size_t)COLUMN_LANES;
    for (size_t column = 0; column < whole_vectors; column++) {
        uint32_t values[COLUMN_HEIGHT], parities = 0;
#pragma GCC unroll 32
        for (size_t row = 0; row < COLUMN_HEIGHT; row++)
            values[row] = table->cells[row * COLUMN_STRIDE + column];
        sort_32(values);
#pragma GCC unroll 32
        for (size_t row = 0; row < COLUMN_HEIGHT; row++)
            parities |= (values[row] & 1) << row;
        table->parities[column] = parities;
    }
}

// Counts for every value, in all lanes at once, how many come before it: the larger ones, and the
// equal ones further left.
//
//     values     5  8  3  5
//     before     1  0  3  2
TARGET static uint64_t few_share(const uint32_t values[FEW], size_t count, uint64_t above) {
    uint32_t before[FEW] = {0}, parities = 0;
    for (int other = 0; other < (int)count; other++)
#pragma GCC unroll 1
        for (int lane = 0; lane < FEW; lane++)
            before[lane] += values[other] > values[lane] - (other < lane);
    for (int lane = 0; lane < FEW; lane++)
        parities |= (values[lane] & 1) << before[lane] % FEW;
    share_sum sum = {0, 0};
    share_add(&sum, above, parities);
    return share_total(sum);
}

const rank_kernel KERNEL = {deal_by_scale, fill_columns, sort_columns, few_share};
