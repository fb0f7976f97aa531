// Step 3, for keys that are evenly spread: scatters them by size into short bins, runs one network
// down many bins at once, and lays the bins end to end.
//
//      7  14  21            3  12  21
//      3  12   .    --->    4  14   .    --->   3 4 7 12 14 21
//      4   .   .            7   .   .
#ifndef LIB_SOLVER_KERNEL_BIN_SORT_H
#define LIB_SOLVER_KERNEL_BIN_SORT_H

#include "lib/solver/kernel/chunk_keys.h"
#include "lib/solver/kernel/sorting_network.h"

#include <assert.h>

// A cell's number counts in fours of bytes, and has 16 bits. So the keys of a bin that is too full
// wrap round and spoil others, but need no test: that shows afterwards, as keys that are missing.
enum {
    CELL_UNIT = 4,
    ROW_UNITS = BIN_ROW_BYTES / CELL_UNIT,
    ROW_KEYS = BIN_ROW_BYTES / sizeof(key)
};

// A key's bin is its offset times bins / range, in fixed point and in 32-bit lanes. The count of
// bins has 11 bits, which leaves room for 20 of fraction. With offsets cut to 18 bits, the factor
// still has 2 bits more than that count, so rounding it down leaves few bins unused.
enum { OFFSET_BITS = 18, POINT = 20 };

typedef struct {
    size_t count; // a whole number of vectors
    key low;
    unsigned shift;
    uint32_t factor;
} bin_layout;

STEP bin_layout lay_out_bins(const bucket *leaf) {
    bin_layout made = {.count = (leaf->count / BIN_LOAD / LANES + 1) * LANES,
                       .low = (key)leaf->low};
    assert(made.count <= ROW_KEYS);
    uint64_t range = leaf->high - leaf->low;
    made.shift = MAX(bit_length(range), OFFSET_BITS) - OFFSET_BITS;
    made.factor = (uint32_t)(made.count << POINT) / ((uint32_t)(range >> made.shift) + 1);
    return made;
}

// Drops up to a GROUP of keys, each into the next cell of its bin.
STEP void drop_group(const key *keys, const uint32_t *bins, size_t count, uint16_t *next_cell,
                     char *cells, bool prefetch_each) {
    size_t bin[GROUP];
    UNROLLED
    for (size_t i = 0; i < count; i++)
        bin[i] = bins[i];

    size_t cell[GROUP];
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        cell[i] = next_cell[bin[i]];
        next_cell[bin[i]] = (uint16_t)(cell[i] + ROW_UNITS);
        if (prefetch_each)
            __builtin_prefetch(cells + CELL_UNIT * cell[i], 1);
    }

    UNROLLED
    for (size_t i = 0; i < count; i++)
        *(key *)(void *)(cells + CELL_UNIT * cell[i]) = keys[i];
}

STEP void drop_chunk(const chunk *part, const uint32_t *bins, uint16_t *next_cell, char *cells,
                     bool prefetch_each) {
    const key *keys = keys_of(part);
    const key *upcoming = keys_to_prefetch(part);
    size_t count = key_count(part);
    size_t done = 0;
    for (; done + TWO_GROUPS <= count; done += TWO_GROUPS) {
        __builtin_prefetch(upcoming + done);
        drop_group(keys + done, bins + done, GROUP, next_cell, cells, prefetch_each);
        drop_group(keys + done + GROUP, bins + done + GROUP, GROUP, next_cell, cells,
                   prefetch_each);
    }
    for (; done < count; done++)
        drop_group(keys + done, bins + done, 1, next_cell, cells, false);
}

STEP void fill_bins(const bucket *leaf, bin_layout bins, uint16_t *next_cell, char *cells) {
    for (size_t bin = 0; bin < bins.count; bin++)
        next_cell[bin] = (uint16_t)(bin * sizeof(key) / CELL_UNIT);
    bool prefetch_each = enig_cpu_wants_prefetch();
    for (const chunk *part = leaf->keys; part; part = part->next) {
        const key *keys = keys_of(part);
        _Alignas(CACHE_LINE) uint32_t bin_of[CHUNK_KEYS];
        for (size_t i = 0; i < key_count(part); i++) {
            uint32_t offset = (uint32_t)((keys[i] - bins.low) >> bins.shift);
            bin_of[i] = offset * bins.factor >> POINT;
            assert(leaf->low <= keys[i] && keys[i] <= leaf->high && bin_of[i] < bins.count);
        }
        // A constant in each call keeps the test out of the loop.
        if (prefetch_each)
            drop_chunk(part, bin_of, next_cell, cells, true);
        else
            drop_chunk(part, bin_of, next_cell, cells, false);
    }
}

// Writes LANES whole bins, each from its own start. Its empty cells count as the largest key, and
// run on into the place of the next bin, which is written later; so the last rows go first.
STEP void sort_side_by_side(const key *top, vector heights, key *const *starts) {
    vector rows[BIN_HEIGHT];
    UNROLLED
    for (size_t row = 0; row < BIN_HEIGHT; row++) {
        vector is_empty = (vector)((signed_vector)heights <= (signed_key)row);
        rows[row] = load_vector(top + row * ROW_KEYS) | is_empty;
    }
    // Half by half, so that 16 registers are enough until the last merge.
    sort_down_lanes(rows, BIN_HEIGHT / 2);
    sort_down_lanes(rows + BIN_HEIGHT / 2, BIN_HEIGHT / 2);
    merge_runs(rows, BIN_HEIGHT, BIN_HEIGHT / 2);
    UNROLLED
    for (size_t square = 1; square <= BIN_HEIGHT / LANES; square++) {
        size_t row = BIN_HEIGHT - square * LANES;
        transpose(rows + row, LANES);
        UNROLLED
        for (size_t bin = 0; bin < LANES; bin++)
            store_vector(starts[bin] + row, rows[row + bin]);
    }
}

// The few keys of a bin that lie below the network's rows.
STEP void insert_the_rest(const key *top, size_t height, key *sorted) {
    for (size_t row = BIN_HEIGHT; row < height; row++) {
        key late = top[row * ROW_KEYS];
        size_t hole = row;
        for (; hole > 0 && sorted[hole - 1] > late; hole--)
            sorted[hole] = sorted[hole - 1];
        sorted[hole] = late;
    }
}

// Sorts LANES bins to `out`, and returns the end of their keys.
STEP key *empty_bins(const key *top, const uint16_t *heights, key *out) {
    key lane_heights[LANES];
    for (size_t bin = 0; bin < LANES; bin++)
        lane_heights[bin] = heights[bin];
    key *starts[LANES];
    for (size_t bin = 0; bin < LANES; bin++) {
        starts[bin] = out;
        out += heights[bin];
    }
    vector all_heights = load_vector(lane_heights);
    sort_side_by_side(top, all_heights, starts);
    if (!is_zero((words)(all_heights > BIN_HEIGHT)))
        for (size_t bin = 0; bin < LANES; bin++)
            insert_the_rest(top + bin, heights[bin], starts[bin]);
    return out;
}

TARGET static bool sort_in_bins(const bucket *leaf, workspace *space) {
    bin_layout bins = lay_out_bins(leaf);
    fill_bins(leaf, bins, space->sorting.next_cell, space->sorting.cells);

    uint16_t heights[ROW_KEYS];
    uint32_t binned = 0;
    for (size_t bin = 0; bin < bins.count; bin++) {
        heights[bin] = space->sorting.next_cell[bin] / ROW_UNITS;
        binned += heights[bin];
    }
    if (binned < leaf->count)
        return false;

    const key *top_row = (const void *)space->sorting.cells;
    key *out = (void *)space->sorting.sorted;
    for (size_t first = 0; first < bins.count; first += LANES)
        out = empty_bins(top_row + first, heights + first, out);
    return true;
}

#endif
