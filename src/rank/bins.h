// Sorts a bucket whose keys are evenly spread: scatters them by size into short bins, runs one
// network down many bins at once, and lays the bins end to end. Part of kernel.c.
//
//      7  14  21            3  12  21
//      3  12   .    --->    4  14   .    --->   3 4 7 12 14 21
//      4   .   .            7   .   .
#ifndef RANK_BINS_H
#define RANK_BINS_H

#include "rank/kernel.h"
#include "rank/network.h"

#include <assert.h>
#include <string.h>

// A cell's number counts in fours of bytes and has 16 bits. So the keys of a bin that is too full
// wrap round and spoil others, but need no test: it shows afterwards, as keys that are missing.
enum {
    CHUNK_KEYS = CHUNK_PAYLOAD / sizeof(key),
    STRIDE = BIN_ROW_BYTES / sizeof(key),
    CELL_STEP = BIN_ROW_BYTES / 4
};

// A load often waits for the address of every earlier store. Taken one by one, each key would then
// wait for the last. So the loops that scatter take a group at a time: they load all its indices,
// then claim all its places, and only then store to those places.
enum { GROUP = KEY_BITS == 32 ? 6 : 4, TWO_GROUPS = 2 * GROUP }; // two fit a cache line

STEP const key *keys_of(const chunk *part) {
    return (const key *)(const void *)part->keys;
}

// They also fetch the next chunk, bit by bit, so as to leave their stores room in the queue.
STEP void prefetch_alongside(const chunk *soon, size_t i) {
    __builtin_prefetch((const char *)soon + i * sizeof(key));
}

STEP void fill_cells(uint16_t *next_cell, char *cells, const uint32_t *bins, const chunk *part,
                     size_t first, size_t count, bool prefetch) {
    size_t bin[GROUP], cell[GROUP];
    UNROLLED(i, count)
        bin[i] = bins[first + i];
    UNROLLED(i, count) {
        cell[i] = next_cell[bin[i]];
        FORGET(bin[i]);
        FORGET(cell[i]);
        next_cell[bin[i]] = (uint16_t)(cell[i] + CELL_STEP);
        if (prefetch)
            __builtin_prefetch(cells + 4 * cell[i], 1);
        FORGET(cell[i]);
    }
    UNROLLED(i, count)
        *(key *)(void *)(cells + 4 * cell[i]) = keys_of(part)[first + i];
}

// Inlined, it would run short of registers.
NEVER_INLINE TARGET void fill_bins(uint16_t *next_cell, char *cells, const uint32_t *bins,
                                   const chunk *part) {
    const chunk *soon = part->next ? part->next : part;
    size_t count = part->bytes / sizeof(key), done = 0;
    SPECIALISED(prefetch, enig_cpu_needs_prefetch())
        for (; done < count - count % TWO_GROUPS; done += TWO_GROUPS) {
            prefetch_alongside(soon, done);
            UNROLLED(i, 2)
                fill_cells(next_cell, cells, bins, part, done + i * GROUP, GROUP, prefetch);
        }
    for (; done < count; done++)
        fill_cells(next_cell, cells, bins, part, done, 1, false);
}

// Writes LANES whole bins, each from its own start. Its empty cells count as the largest key, and
// run on into the place of the next bin, which is written later; so the last rows go first.
STEP void sort_side_by_side(const key *top, vector heights, key *const *starts) {
    vector rows[BIN_HEIGHT];
    UNROLLED(row, BIN_HEIGHT)
        rows[row] = *(const vector *)(top + row * STRIDE) | (vector)(heights <= (key)row);
    sort_32(rows, BIN_HEIGHT);
    UNROLLED(square, BIN_HEIGHT / LANES) {
        size_t row = BIN_HEIGHT - LANES - square * LANES;
        transpose(rows + row, LANES);
        UNROLLED(bin, LANES)
            *(vector *)(starts[bin] + row) = rows[row + bin];
    }
}

// The few keys that lie below the network's rows.
STEP void insert_the_rest(const key *top, size_t height, key *sorted) {
    for (size_t row = BIN_HEIGHT; row < height; row++) {
        key *hole = sorted + row, late = top[row * STRIDE];
        for (; hole > sorted && hole[-1] > late; hole--)
            *hole = hole[-1];
        *hole = late;
    }
}

// False if the keys are too crowded for bins.
TARGET static bool sort_in_bins(const bucket *leaf, scratch *room) {
    size_t count = (leaf->count / BIN_LOAD / LANES + 1) * LANES;
    assert(count * sizeof(key) <= BIN_ROW_BYTES);
    uint16_t *next_cell = room->bins.next_cell;
    key *cells = (void *)room->bins.cells, *end = (void *)room->bins.sorted;
    for (size_t bin = 0; bin < count; bin++)
        next_cell[bin] = (uint16_t)(bin * sizeof(key) / 4);
    // The top 18 bits of a key's offset, times this factor, are its bin with 20 bits of fraction.
    key low = (key)leaf->low, range = (key)(leaf->high - leaf->low);
    unsigned shift = MAX(bit_length(range), 18) - 18;
    uint32_t factor = (uint32_t)(count << 20) / ((uint32_t)(range >> shift) + 1);
    for (const chunk *part = leaf->keys; part; part = part->next) {
        _Alignas(CACHE_LINE) uint32_t bins[CHUNK_KEYS];
        for (size_t i = 0; i < part->bytes / sizeof(key); i++) {
            bins[i] = (uint32_t)((keys_of(part)[i] - low) >> shift) * factor >> 20;
            assert(keys_of(part)[i] - low <= range && bins[i] < count);
        }
        fill_bins(next_cell, room->bins.cells, bins, part);
    }
    uint32_t found = 0;
    for (size_t bin = 0; bin < count; bin++)
        found += next_cell[bin] /= CELL_STEP;
    if (found < leaf->count)
        return false;
    for (size_t first = 0; first < count; first += LANES) {
        key heights[LANES], *starts[LANES];
        for (size_t bin = 0; bin < LANES; bin++)
            heights[bin] = next_cell[first + bin];
        for (size_t bin = 0; bin < LANES; end += next_cell[first + bin++])
            starts[bin] = end;
        sort_side_by_side(cells + first, *(vector *)heights, starts);
        if (UNLIKELY(!is_zero((wide_vector)(*(vector *)heights > BIN_HEIGHT))))
            for (size_t bin = 0; bin < LANES; bin++)
                insert_the_rest(cells + first + bin, (size_t)heights[bin], starts[bin]);
    }
    return true;
}

#endif
