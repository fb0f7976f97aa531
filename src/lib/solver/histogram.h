// A small hash table that counts the copies of each value. It holds only a few distinct values.
#ifndef LIB_SOLVER_HISTOGRAM_H
#define LIB_SOLVER_HISTOGRAM_H

#include "lib/base/compiler.h"

enum {
    // The table takes 64 KiB, but only the cache lines that are in use need to be in the cache.
    HISTOGRAM_BITS = 12,
    HISTOGRAM_SLOTS = 1 << HISTOGRAM_BITS,
    // At this load factor, 97% of the values get the first slot that they probe.
    MAX_HISTOGRAM_VALUES = HISTOGRAM_SLOTS / 16
};

typedef struct {
    uint64_t value;
    size_t count; // 0 in a free slot
} histogram_slot;

typedef struct {
    size_t distinct_count;
    histogram_slot *used[MAX_HISTOGRAM_VALUES];
    histogram_slot slots[HISTOGRAM_SLOTS];
} histogram;

void enig_histogram_clear(histogram *self);

// Adds `copies` copies of a value, where `copies` is at least 1. Returns false if the table has no
// room for the value.
bool enig_histogram_add_copies(histogram *self, uint64_t value, size_t copies);

// Adds values until the table has no room for one, and returns how many it has added.
size_t enig_histogram_add(histogram *self, const uint64_t *values, size_t count);

// Writes the distinct values in ascending order. cumulative_counts[i] receives the number of
// counted values that are at most values[i].
void enig_histogram_write_sorted(histogram *self, uint64_t *values, size_t *cumulative_counts);

#endif
