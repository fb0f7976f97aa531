// Takes the cheapest way that fits a pile: none at all if its values have one parity, counting if
// they are dense, columns if they are evenly spread, a radix sort if they are not, and a split into
// smaller piles if they are too many. Each split uses up 4 bits or more, so no input takes more
// than linear time.
#include "rank/reduce.h"

#include "game/game.h"
#include "rank/share.h"

#include <string.h>

enum { LEAST_SPLIT_BITS = 4, SPLIT_BITS = 8, SPLIT_WAYS = 1 << SPLIT_BITS, PART_BITS = 14 };

// The bits in which the values differ. It stops once the two that matter are known to be among
// them, the highest and the lowest, which on evenly spread values is after one chunk.
static uint64_t differing_bits(const ranked_pile *of) {
    uint64_t first = chunk_value(of->values.first, 0, of->wide), differing = 0;
    for (const chunk *part = of->values.first; part; part = part->next) {
        if (bit_length(differing) == of->bits && (differing % 2 == 1 || of->bits == 0))
            break;
        prefetch_chunk(part->next);
        for (size_t i = 0, count = values_in(part->bytes, of->wide); i < count; i++)
            differing |= chunk_value(part, i, of->wide) ^ first;
    }
    return differing;
}

static void copy_narrow(const ranked_pile *of, uint32_t *to) {
    for (const chunk *part = of->values.first; part; part = part->next) {
        prefetch_chunk(part->next);
        memcpy(to, part->narrow, part->bytes);
        to += values_in(part->bytes, false);
    }
}

static uint64_t by_network(const workshop *shop, const ranked_pile *of) {
    uint32_t values[FEW] = {0};
    copy_narrow(of, values);
    return shop->kernel->few_share(values, of->above);
}

static uint64_t by_counting(const workshop *shop, const ranked_pile *of) {
    uint32_t *counters = shop->scratch->counters;
    size_t range = (size_t)1 << of->bits;
    memset(counters, 0, range * sizeof *counters);
    for (const chunk *part = of->values.first; part; part = part->next) {
        prefetch_chunk(part->next);
        for (size_t i = 0, count = values_in(part->bytes, of->wide); i < count; i++)
            counters[chunk_value(part, i, of->wide) & (range - 1)]++;
    }
    uint64_t share = 0, above = of->above;
    for (size_t even = range; even > 0;) {
        even -= 2;
        share ^= odd_run_share(above, counters[even + 1]);
        above += counters[even + 1] + counters[even];
    }
    return share;
}

static uint64_t by_sorting(const workshop *shop, const ranked_pile *of) {
    uint64_t *sorted = shop->scratch->sorted;
    size_t count = 0;
    for (const chunk *part = of->values.first; part; part = part->next) {
        prefetch_chunk(part->next);
        for (size_t i = 0; i < values_in(part->bytes, of->wide); i++)
            sorted[count++] = chunk_value(part, i, of->wide);
    }
    enig_sort(sorted, count);
    return sorted_share(sorted, count, of->above);
}

// A radix sort from the lowest digit up, which no spread of values can slow down. The last pass
// need not move the values: it only has to learn their ranks.
static uint64_t by_digits(const workshop *shop, const ranked_pile *of) {
    digit_table *table = &shop->scratch->digits;
    uint32_t *values = table->values[0], *spare = table->values[1],
             count = (uint32_t)pile_count(of);
    copy_narrow(of, values);
    unsigned widest = MIN(1 + bit_length(count / 2), DIGIT_BITS);
    unsigned passes = (of->bits + widest - 1) / widest;
    unsigned width = (of->bits + passes - 1) / passes, shift = 0;
    uint32_t mask = (1u << width) - 1, *places = table->places;
    for (;; shift += width) {
        memset(places, 0, (mask + 1) * sizeof *places);
        for (uint32_t i = 0; i < count; i++)
            places[values[i] >> shift & mask]++;
        for (uint32_t digit = 0, sum = 0; digit <= mask; digit++) {
            sum += places[digit];
            places[digit] = sum - places[digit];
        }
        if (shift + width >= of->bits)
            break;
        for (uint32_t i = 0; i < count; i++)
            spare[places[values[i] >> shift & mask]++] = values[i];
        uint32_t *sorted = spare;
        spare = values;
        values = sorted;
    }
    uint64_t share = 0, highest = of->above + count - 1;
    for (uint32_t i = 0; i < count; i++)
        share ^= odd_run_share(highest - places[values[i] >> shift & mask]++, values[i] % 2);
    return share;
}

// Adds up the columns from the highest down. An overfull column is sorted the slow way, from its
// cells and its part of the spill.
static uint64_t columns_share(column_table *table, size_t columns, uint64_t above) {
    enig_sort(table->spill, table->spilled);
    share_sum sum = {0, 0};
    for (size_t column = columns; column-- > 0;) {
        size_t height = table->next_cell[column] / COLUMN_STRIDE;
        if (UNLIKELY(height > COLUMN_HEIGHT)) {
            for (size_t row = 0; row < COLUMN_HEIGHT; row++)
                table->spill[table->spilled + row] = table->cells[row * COLUMN_STRIDE + column];
            table->spilled -= height - COLUMN_HEIGHT;
            enig_sort(table->spill + table->spilled, height);
            sum.share ^= sorted_share(table->spill + table->spilled, height, above);
        } else {
            share_add(&sum, above, table->parities[column]);
        }
        above += height;
    }
    return share_total(sum);
}

// False, with the pile untouched, if the values are too many or too crowded for columns.
static bool by_columns(const workshop *shop, const ranked_pile *of, uint64_t *share) {
    column_table *table = &shop->scratch->columns;
    size_t count = pile_count(of);
    size_t columns = (count / COLUMN_LOAD / COLUMN_LANES + 1) * COLUMN_LANES;
    if (of->wide || columns > MAX_COLUMNS)
        return false;
    size_t spill_limit = MIN(count / 256 + 8, SPILL_LIMIT); // overfull columns are slow
    if (!shop->kernel->fill_columns(table, &of->values, of->bits, columns, spill_limit))
        return false;
    shop->kernel->sort_columns(table, columns);
    *share = columns_share(table, columns, of->above);
    return true;
}

ALWAYS_INLINE bool deal_by_digit(const dealer *to, chunk *part, unsigned shift, uint32_t mask,
                                 bool wide, bool stays_wide) {
    for (chunk *next; part; part = next) {
        next = part->next;
        size_t count = values_in(part->bytes, wide);
        uint32_t digits[COUNT_OF(part->narrow)];
        for (size_t i = 0; i < count; i++)
            digits[i] =
                (wide ? (uint32_t)(part->wide[i] >> shift) : part->narrow[i] >> shift) & mask;
        if (!deal_chunk(to, part, wide, digits, count, stays_wide ? 0 : SPLIT_WAYS))
            return false;
    }
    return true;
}

static uint64_t by_splitting(workshop *shop, const ranked_pile *of) {
    pile piles[SPLIT_WAYS];
    void *cursors[SPLIT_WAYS] = {0};
    dealer to = {piles, cursors, &shop->pool};
    // Fewer ways are quicker, so a narrow pile takes only enough for its parts to fit the columns.
    unsigned enough = MAX(bit_length(pile_count(of) >> PART_BITS), LEAST_SPLIT_BITS);
    unsigned width = of->wide ? SPLIT_BITS : MIN(enough, SPLIT_BITS);
    unsigned shift = of->bits - MIN(of->bits, width);
    uint32_t ways = 1u << width;
    // Values that differ only in their low 32 bits can drop the rest.
    ranked_pile part = {.wide = shift > 32, .bits = shift, .above = of->above};
    bool dealt = of->wide ? deal_by_digit(&to, of->values.first, shift, ways - 1, true, part.wide)
                          : deal_by_digit(&to, of->values.first, shift, ways - 1, false, false);
    if (!dealt) {
        shop->out_of_memory = true;
        return 0;
    }
    enig_dealer_finish(&to, ways);
    uint64_t share = 0;
    for (size_t digit = ways; digit-- > 0; part.above += pile_count(&part)) {
        part.values = piles[digit];
        share ^= enig_reduce(shop, part);
    }
    return share;
}

uint64_t enig_reduce(workshop *shop, ranked_pile of) {
    size_t count = pile_count(&of);
    if (count == 0)
        return 0;
    if (count <= FEW && !of.wide)
        return by_network(shop, &of);

    uint64_t differing = differing_bits(&of), share;
    if (differing % 2 == 0)
        return odd_run_share(of.above, chunk_value(of.values.first, 0, of.wide) % 2 * count);
    of.bits = bit_length(differing);
    if (of.bits <= COUNTING_BITS && (size_t)1 << of.bits <= 2 * count && count == (uint32_t)count)
        return by_counting(shop, &of);
    if (by_columns(shop, &of, &share))
        return share;
    if (count <= SORTING_LIMIT)
        return of.wide ? by_sorting(shop, &of) : by_digits(shop, &of);
    return by_splitting(shop, &of);
}
