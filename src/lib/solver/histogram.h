// Counts each distinct value in a small hash table, for as long as there are few of them.
#ifndef LIB_SOLVER_HISTOGRAM_H
#define LIB_SOLVER_HISTOGRAM_H

#include "lib/base/compiler.h"

enum {
    HISTOGRAM_BITS = 12, // 64 KiB, of which only the lines in use need be in the cache
    HISTOGRAM_SLOTS = 1 << HISTOGRAM_BITS,
    HISTOGRAM_VALUES = HISTOGRAM_SLOTS / 16 // so that 97% of values get the first slot tried
};

typedef struct {
    uint64_t value;
    size_t count; // 0 in a free slot
} histogram_slot;

typedef struct {
    size_t distinct;
    histogram_slot *used[HISTOGRAM_VALUES];
    histogram_slot slots[HISTOGRAM_SLOTS];
} histogram;

void enig_histogram_clear(histogram *self);

// Counts one value `copies` times, at least once. False if there is no room for it.
bool enig_histogram_count(histogram *self, uint64_t value, size_t copies);

// Returns how many of the values it has counted. It stops at the first that it has no room for.
size_t enig_histogram_add(histogram *self, const uint64_t *values, size_t count);

// Writes the distinct values in ascending order, and for each how many values are no larger.
void enig_histogram_list(histogram *self, uint64_t *values, size_t *ends);

#endif
