// Bin sort, which sorts a leaf of evenly distributed keys (step 3 in solver.h). It is a bucket sort
// whose small buckets, called bins, are the columns of a table. It scatters the keys into the bins
// by value, sorts many bins at once with a SIMD sorting network, and concatenates the bins.
//
//      7  14  21            3  12  21
//      3  12   .    --->    4  14   .    --->   3 4 7 12 14 21
//      4   .   .            7   .   .
#ifndef LIB_SOLVER_KERNEL_BIN_SORT_H
#define LIB_SOLVER_KERNEL_BIN_SORT_H

#include "lib/solver/kernel/chunk_keys.h"
#include "lib/solver/kernel/sorting_network.h"

#include <assert.h>

// A slot is one entry of the table. Its number is its offset in units of 4 bytes, and has 16 bits.
// If a bin overflows, its slot number wraps round and its keys overwrite others, but they stay
// inside the table. So the inner loop needs no bounds check: bin_sort() notices afterwards that the
// sizes of the bins add up to too few keys.
enum {
    SLOT_UNIT_BYTES = 4,
    UNITS_PER_ROW = BIN_ROW_BYTES / SLOT_UNIT_BYTES,
    KEYS_PER_ROW = BIN_ROW_BYTES / sizeof(key)
};

// A key's bin is offset * factor, where offset = key - low and factor = bin count / range. The
// product is a 32-bit fixed-point number: the bin takes 11 bits, which leaves room for 20 bits of
// fraction. The offset and the range are first shifted right to at most 18 bits. The factor then
// has at least 2 more bits than the bin count, so rounding the factor down leaves few bins unused.
enum { OFFSET_BITS = 18, FIXED_POINT_BITS = 20 };

typedef struct {
    size_t count; // the number of bins, which is a multiple of LANES
    key low;
    unsigned shift;
    uint32_t factor;
} bin_layout;

SIMD_INLINE bin_layout lay_out_bins(const bucket *leaf) {
    bin_layout result = {.count = (leaf->count / AVERAGE_BIN_SIZE / LANES + 1) * LANES,
                         .low = (key)leaf->low};
    assert(result.count <= KEYS_PER_ROW);
    uint64_t range = leaf->high - leaf->low;
    result.shift = MAX(bit_length(range), OFFSET_BITS) - OFFSET_BITS;
    result.factor =
        (uint32_t)(result.count << FIXED_POINT_BITS) / ((uint32_t)(range >> result.shift) + 1);
    return result;
}

// Stores up to GROUP_SIZE keys, each in the next free slot of its bin.
SIMD_INLINE void scatter_group_to_bins(const key *keys, const uint32_t *bins, size_t count,
                                       uint16_t *next_slot, char *bin_table,
                                       bool prefetch_every_store) {
    size_t bin[GROUP_SIZE];
    UNROLLED
    for (size_t i = 0; i < count; i++)
        bin[i] = bins[i];

    size_t slot[GROUP_SIZE];
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        slot[i] = next_slot[bin[i]];
        next_slot[bin[i]] = (uint16_t)(slot[i] + UNITS_PER_ROW);
        if (prefetch_every_store)
            __builtin_prefetch(bin_table + SLOT_UNIT_BYTES * slot[i], 1);
    }

    UNROLLED
    for (size_t i = 0; i < count; i++)
        *(key *)(void *)(bin_table + SLOT_UNIT_BYTES * slot[i]) = keys[i];
}

SIMD_INLINE void scatter_chunk_to_bins(const chunk *source, const uint32_t *bins,
                                       uint16_t *next_slot, char *bin_table,
                                       bool prefetch_every_store) {
    const key *keys = keys_of(source);
    const key *upcoming = keys_to_prefetch(source);
    size_t count = key_count(source);
    size_t done = 0;
    for (; done + TWO_GROUPS <= count; done += TWO_GROUPS) {
        __builtin_prefetch(upcoming + done);
        scatter_group_to_bins(keys + done, bins + done, GROUP_SIZE, next_slot, bin_table,
                              prefetch_every_store);
        scatter_group_to_bins(keys + done + GROUP_SIZE, bins + done + GROUP_SIZE, GROUP_SIZE,
                              next_slot, bin_table, prefetch_every_store);
    }
    for (; done < count; done++)
        scatter_group_to_bins(keys + done, bins + done, 1, next_slot, bin_table, false);
}

SIMD_INLINE void fill_bins(const bucket *leaf, bin_layout bins, uint16_t *next_slot,
                           char *bin_table) {
    for (size_t bin = 0; bin < bins.count; bin++)
        next_slot[bin] = (uint16_t)(bin * sizeof(key) / SLOT_UNIT_BYTES);
    bool prefetch_every_store = enig_cpu_wants_prefetch();
    for (const chunk *source = leaf->keys; source; source = source->next) {
        const key *keys = keys_of(source);
        _Alignas(CACHE_LINE_BYTES) uint32_t bin_indices[KEYS_PER_CHUNK];
        for (size_t i = 0; i < key_count(source); i++) {
            uint32_t offset = (uint32_t)((keys[i] - bins.low) >> bins.shift);
            bin_indices[i] = offset * bins.factor >> FIXED_POINT_BITS;
            assert(leaf->low <= keys[i] && keys[i] <= leaf->high && bin_indices[i] < bins.count);
        }
        // Passing a constant in each call keeps the branch out of the inner loop.
        if (prefetch_every_store)
            scatter_chunk_to_bins(source, bin_indices, next_slot, bin_table, true);
        else
            scatter_chunk_to_bins(source, bin_indices, next_slot, bin_table, false);
    }
}

// Sorts the first BIN_NETWORK_ROWS rows of LANES bins, and writes each bin to its own start
// address. An empty slot counts as the largest possible key. Such padding spills into the output of
// the following bins, and their real keys must overwrite it, so the last rows are written first.
SIMD_INLINE void sort_bins_by_network(const key *first_row, vector sizes, key *const *starts) {
    vector rows[BIN_NETWORK_ROWS];
    UNROLLED
    for (size_t row = 0; row < BIN_NETWORK_ROWS; row++) {
        vector is_empty = (vector)((signed_vector)sizes <= (signed_key)row);
        rows[row] = load_vector(first_row + row * KEYS_PER_ROW) | is_empty;
    }
    // Each half is sorted separately, so that 16 registers are enough until the final merge.
    sort_columns(rows, BIN_NETWORK_ROWS / 2);
    sort_columns(rows + BIN_NETWORK_ROWS / 2, BIN_NETWORK_ROWS / 2);
    odd_even_merge(rows, BIN_NETWORK_ROWS, BIN_NETWORK_ROWS / 2);
    UNROLLED
    for (size_t tile = 1; tile <= BIN_NETWORK_ROWS / LANES; tile++) {
        size_t row = BIN_NETWORK_ROWS - tile * LANES;
        transpose(rows + row, LANES);
        UNROLLED
        for (size_t bin = 0; bin < LANES; bin++)
            store_vector(starts[bin] + row, rows[row + bin]);
    }
}

// Inserts the few keys of a bin that lie beyond the rows that the network has sorted.
SIMD_INLINE void insert_remaining_keys(const key *first_row, size_t size, key *sorted) {
    for (size_t row = BIN_NETWORK_ROWS; row < size; row++) {
        key inserted = first_row[row * KEYS_PER_ROW];
        size_t hole = row;
        for (; hole > 0 && sorted[hole - 1] > inserted; hole--)
            sorted[hole] = sorted[hole - 1];
        sorted[hole] = inserted;
    }
}

// Sorts LANES bins into `out`, and returns the address after their last key.
SIMD_INLINE key *sort_bin_group(const key *first_row, const uint16_t *sizes, key *out) {
    key lane_sizes[LANES];
    for (size_t bin = 0; bin < LANES; bin++)
        lane_sizes[bin] = sizes[bin];
    key *starts[LANES];
    for (size_t bin = 0; bin < LANES; bin++) {
        starts[bin] = out;
        out += sizes[bin];
    }
    vector size_vector = load_vector(lane_sizes);
    sort_bins_by_network(first_row, size_vector, starts);
    if (!is_zero((u64_vector)(size_vector > BIN_NETWORK_ROWS)))
        for (size_t bin = 0; bin < LANES; bin++)
            insert_remaining_keys(first_row + bin, sizes[bin], starts[bin]);
    return out;
}

TARGET static bool bin_sort(const bucket *leaf, workspace *space) {
    bin_layout bins = lay_out_bins(leaf);
    fill_bins(leaf, bins, space->sorting.next_slot, space->sorting.bin_table);

    uint16_t sizes[KEYS_PER_ROW];
    uint32_t total_size = 0;
    for (size_t bin = 0; bin < bins.count; bin++) {
        sizes[bin] = space->sorting.next_slot[bin] / UNITS_PER_ROW;
        total_size += sizes[bin];
    }
    if (total_size < leaf->count)
        return false;

    const key *first_row = (const void *)space->sorting.bin_table;
    key *out = (void *)space->sorting.sorted;
    for (size_t first = 0; first < bins.count; first += LANES)
        out = sort_bin_group(first_row + first, sizes + first, out);
    return true;
}

#endif
