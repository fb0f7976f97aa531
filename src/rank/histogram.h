// Counts each distinct value in a small hash table, for as long as there are few of them.
#ifndef RANK_HISTOGRAM_H
#define RANK_HISTOGRAM_H

#include "base/compiler.h"

enum {
    HISTOGRAM_BITS = 12,
    HISTOGRAM_SLOTS = 1 << HISTOGRAM_BITS,
    HISTOGRAM_VALUES = HISTOGRAM_SLOTS / 16 // so that most values are in the first slot tried
};

typedef struct {
    uint64_t value;
    size_t count;
} histogram_slot;

typedef struct {
    size_t distinct;
    histogram_slot *used[HISTOGRAM_VALUES], slots[HISTOGRAM_SLOTS];
} histogram;

void enig_histogram_clear(histogram *self);

// The slot that a value has, or is now given and must be counted in. NULL if there is no room.
histogram_slot *enig_histogram_find(histogram *self, uint64_t value);

// Returns how many of the values it has counted; it stops at the first that it has no room for.
size_t enig_histogram_add(histogram *self, const uint64_t *values, size_t count);

#endif
