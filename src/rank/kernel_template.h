// The body of a rank_kernel, in plain C that the compiler vectorises. The file that includes it
// defines KERNEL, the name to give it; TARGET, the instructions that it may use; and, for one
// array of up to FEW values, sorted_parities() and summarise().
#include "rank/kernel.h"
#include "rank/network.h"
#include "rank/share.h"

#include <string.h>

// Copies a chunk's worth at a time in the hope that all are narrow, and starts again if not.
TARGET static bool store(const dealer *to, const uint64_t *values, size_t count, bool *odd_sum) {
    uint32_t all = 0;
    for (size_t taken; count > 0; values += taken, count -= taken) {
        uint32_t *cursor = room_in(to, to->cursors, NARROW);
        if (!cursor)
            return false;
        uint64_t any = 0;
        taken = MIN(count, values_in(spare_bytes(cursor), false));
        for (size_t i = 0; i < taken; i++) {
            any |= values[i];
            cursor[i] = (uint32_t)values[i];
            all ^= cursor[i];
        }
        to->cursors[NARROW] = any <= UINT32_MAX ? cursor + taken : cursor;
        for (size_t i = 0; any > UINT32_MAX && i < taken; i++)
            if (!deal(to, to->cursors, WIDE, values[i], true))
                return false;
    }
    *odd_sum ^= all % 2;
    return true;
}

ALWAYS_INLINE bool deal_chunks(const dealer *to, chunk *part, bool wide, scale by) {
    for (chunk *next; part; part = next) {
        next = part->next;
        size_t count = values_in(part->bytes, wide);
        uint32_t indices[COUNT_OF(part->narrow)];
        for (size_t i = 0; i < count; i++)
            indices[i] = wide ? (uint32_t)scale_index(by, part->wide[i])
                              : narrow_scale_index(by, part->narrow[i]);
        if (!deal_chunk(to, part, wide, indices, count, scale_index(by, UINT32_MAX) + 1))
            return false;
    }
    return true;
}

TARGET static bool deal_by_scale(const dealer *to, const pile stored[WIDTHS], scale by) {
    return deal_chunks(to, stored[NARROW].first, false, by) &&
           deal_chunks(to, stored[WIDE].first, true, by);
}

// The low `bits` bits of a value, read as a fraction, times the number of columns. The fraction is
// cut short so that the product fits 32 bits.
ALWAYS_INLINE uint32_t column_of(uint32_t value, unsigned bits, size_t columns) {
    enum { FRACTION_BITS = 20 };
    _Static_assert(MAX_COLUMNS < 1 << (32 - FRACTION_BITS), "the product fits");
    return (value << (32 - bits) >> (32 - FRACTION_BITS)) * (uint32_t)columns >> FRACTION_BITS;
}

ALWAYS_INLINE void fill_cells(column_table *table, const uint32_t *columns, const uint32_t *values,
                              size_t count) {
    size_t column[GROUP], cell[GROUP];
    FOR_GROUP(i, count)
        column[i] = columns[i];
    FOR_GROUP(i, count) {
        cell[i] = table->next_cell[column[i]];
        table->next_cell[column[i]] = (uint32_t)(cell[i] + COLUMN_STRIDE);
    }
    FOR_GROUP(i, count) {
        if (UNLIKELY(cell[i] >= COUNT_OF(table->cells))) {
            table->spill[table->spilled++] = values[i];
        } else {
            // Stores wait for their cache lines one by one, in order; prefetches wait together.
            __builtin_prefetch(&table->cells[cell[i]], 1);
            table->cells[cell[i]] = values[i];
        }
    }
}

TARGET static bool fill_columns(column_table *table, const pile *from, unsigned bits,
                                size_t columns, size_t spill_limit) {
    for (size_t row = 0; row < COLUMN_HEIGHT; row++)
        memset(&table->cells[row * COLUMN_STRIDE], 0, columns * sizeof *table->cells);
    for (uint32_t column = 0; column < columns; column++)
        table->next_cell[column] = column;
    table->spilled = 0;

    for (const chunk *part = from->first, *next; part; part = next) {
        next = part->next;
        size_t count = values_in(part->bytes, false);
        uint32_t indices[COUNT_OF(part->narrow)];
        for (size_t i = 0; i < count; i++)
            indices[i] = column_of(part->narrow[i], bits, columns);
        size_t done = 0;
        for (; done + GROUP <= count; done += GROUP) {
            prefetch_alongside(part, next, done, false);
            fill_cells(table, indices + done, part->narrow + done, GROUP);
        }
        for (; done < count; done++)
            fill_cells(table, indices + done, part->narrow + done, 1);
        if (table->spilled > spill_limit)
            return false;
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
    for (size_t column = 0; column < columns / COLUMN_LANES * COLUMN_LANES; column++)
        table->parities[column] = column_parities(&table->cells[column], COLUMN_STRIDE);
}

TARGET static uint64_t few_share(const uint32_t values[FEW], uint64_t above) {
    return parities_share(sorted_parities(values), above);
}

TARGET static bool few_sum(const uint64_t *values, size_t count, nim_sum *sum) {
    few_summary few = summarise(values, count);
    *sum = (nim_sum){parities_share(few.parities, 0), .big_heaps = few.second > 0};
    return few.narrow;
}

const rank_kernel KERNEL = {store, deal_by_scale, fill_columns, sort_columns, few_share, few_sum};
