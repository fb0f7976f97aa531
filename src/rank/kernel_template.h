// The body of a rank_kernel, in plain C that the compiler vectorises. The file that includes it
// defines KERNEL, the name to give it; TARGET, the instructions that it may use; and
// sorted_parities(), which does for one array of FEW values what column_parities() does.
#include "rank/kernel.h"
#include "rank/network.h"
#include "rank/share.h"

#include <string.h>

enum { BATCH = 256 };

// scale_index() in steps that vectorise: the bits of a float are its exponent, and then the digits
// after its leading one. Clearing the first dropped bit keeps the conversion from rounding up.
ALWAYS_INLINE uint32_t narrow_scale_index(uint32_t value, unsigned precision) {
    enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 };
    union {
        float real;
        uint32_t bits;
    } as = {(float)(value & ~(value >> (precision + 1)))};
    uint32_t index =
        (as.bits >> (FRACTION_BITS - precision)) - ((EXPONENT_BIAS - 1 + precision) << precision);
    uint32_t small = -(uint32_t)(value >> precision == 0);
    return (value & small) | (index & ~small);
}

// Knowing the indices in advance lets many stores be under way at once.
ALWAYS_INLINE bool deal_batch(const dealer *to, const uint64_t *values, size_t count,
                              unsigned precision, uint64_t *mixed) {
    void **cursors = to->cursors;
    uint32_t indices[BATCH];
    uint64_t any = 0, all = 0;
    for (size_t i = 0; i < count; i++) {
        any |= values[i];
        all ^= values[i];
        indices[i] = narrow_scale_index((uint32_t)values[i], precision);
    }
    *mixed ^= all;
    if (any <= UINT32_MAX) {
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++)
            if (!deal(to, cursors, indices[i], values[i], false))
                return false;
        return true;
    }
    for (size_t i = 0; i < count; i++)
        if (!deal(to, cursors, scale_index(values[i], precision), values[i],
                  values[i] > UINT32_MAX))
            return false;
    return true;
}

TARGET static bool deal_by_scale(const dealer *to, const uint64_t *values, size_t count,
                                 unsigned precision, uint64_t *mixed) {
    for (size_t start = 0; start < count; start += BATCH)
        if (!deal_batch(to, values + start, MIN(count - start, BATCH), precision, mixed))
            return false;
    return true;
}

// The low `bits` bits of a value, read as a fraction, times the number of columns. The fraction is
// cut short so that the product fits 32 bits.
ALWAYS_INLINE uint32_t column_of(uint32_t value, unsigned bits, size_t columns) {
    enum { FRACTION_BITS = 20 };
    _Static_assert(MAX_COLUMNS < 1 << (32 - FRACTION_BITS), "the product fits");
    return (value << (32 - bits) >> (32 - FRACTION_BITS)) * (uint32_t)columns >> FRACTION_BITS;
}

TARGET static bool fill_columns(column_table *table, const pile *from, unsigned bits,
                                size_t columns, size_t spill_limit) {
    for (size_t row = 0; row < COLUMN_HEIGHT; row++)
        memset(&table->cells[row * COLUMN_STRIDE], 0, columns * sizeof *table->cells);
    for (uint32_t column = 0; column < columns; column++)
        table->next_cell[column] = column;
    table->spilled = 0;

    for (const chunk *part = from->first; part; part = part->next) {
        prefetch_chunk(part->next);
        size_t count = values_in(part->bytes, false);
        uint32_t indices[COUNT_OF(part->narrow)];
        for (size_t i = 0; i < count; i++)
            indices[i] = column_of(part->narrow[i], bits, columns);
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++) {
            uint32_t value = part->narrow[i], column = indices[i];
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
    for (size_t column = 0; column < columns / COLUMN_LANES * COLUMN_LANES; column++)
        table->parities[column] = column_parities(&table->cells[column], COLUMN_STRIDE);
}

TARGET static uint64_t few_share(const uint32_t values[FEW], uint64_t above) {
    share_sum sum = {0, 0};
    share_add(&sum, above, sorted_parities(values));
    return share_total(sum);
}

// No branch depends on `count`, which small cases make unpredictable.
TARGET static bool few_sum(const uint64_t *values, size_t count, nim_sum *sum) {
    uint32_t narrow[FEW], positive = 0;
    uint64_t any = 0;
#pragma GCC unroll 1
    for (int i = 0; i < FEW; i++) {
        uint64_t value = i < (int)count ? values[i] : 0;
        any |= value;
        narrow[i] = (uint32_t)value;
        positive += narrow[i] > 0;
    }
    *sum = (nim_sum){few_share(narrow, 0), .big_heaps = positive > 1};
    return any <= UINT32_MAX;
}

const rank_kernel KERNEL = {deal_by_scale, fill_columns, sort_columns, few_share, few_sum};
