#include "lib/solver/histogram.h"

#include "lib/base/sort.h"

#include <string.h>

enum {
    PROBES = 4, // the slots of one cache line
    GROUP = 4   // values that are looked up together
};

// Fibonacci hashing: the factor is 2^64 over the golden ratio.
static size_t home_of(uint64_t value) {
    return (size_t)(value * UINT64_C(0x9e3779b97f4a7c15) >> (64 - HISTOGRAM_BITS));
}

void enig_histogram_clear(histogram *self) {
    memset(self, 0, sizeof *self);
    self->slots[home_of(0)].value = 1; // so that no value seems to be at home in a free slot
}

// The slot that holds the value, or else a free one for it, or else NULL.
static histogram_slot *slot_for(histogram *self, uint64_t value) {
    for (size_t probe = 0; probe < PROBES; probe++) {
        histogram_slot *slot = &self->slots[home_of(value) ^ probe];
        if (slot->count == 0 || slot->value == value)
            return slot;
    }
    return NULL;
}

bool enig_histogram_count(histogram *self, uint64_t value, size_t copies) {
    histogram_slot *slot = slot_for(self, value);
    if (!slot)
        return false;
    if (slot->count == 0) {
        if (self->distinct == HISTOGRAM_VALUES)
            return false;
        slot->value = value;
        self->used[self->distinct++] = slot;
    }
    slot->count += copies;
    return true;
}

// The usual case, which counts all of a group or none. A load may wait for the address of every
// earlier store, so the loads go first. One by one, few distinct values take half as long again.
static bool count_group_at_home(histogram *self, const uint64_t *values) {
    histogram_slot *homes[GROUP];
    for (size_t i = 0; i < GROUP; i++) {
        homes[i] = &self->slots[home_of(values[i])];
        if (homes[i]->value != values[i])
            return false;
    }
    for (size_t i = 0; i < GROUP; i++)
        homes[i]->count++;
    return true;
}

size_t enig_histogram_add(histogram *self, const uint64_t *values, size_t count) {
    size_t done = 0;
    while (done < count) {
        if (count - done >= GROUP && count_group_at_home(self, values + done))
            done += GROUP;
        else if (enig_histogram_count(self, values[done], 1))
            done++;
        else
            break;
    }
    return done;
}

void enig_histogram_list(histogram *self, uint64_t *values, size_t *ends) {
    for (size_t i = 0; i < self->distinct; i++)
        values[i] = self->used[i]->value;
    enig_sort(values, self->distinct);
    size_t total = 0;
    for (size_t i = 0; i < self->distinct; i++) {
        total += slot_for(self, values[i])->count;
        ends[i] = total;
    }
}
