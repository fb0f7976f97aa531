// The histogram's hash table, which uses open addressing within one cache line.
#include "lib/solver/histogram.h"

#include "lib/base/sort.h"

#include <string.h>

enum {
    MAX_PROBES = 4, // the number of slots in a cache line
    GROUP_SIZE = 4  // the number of values that are looked up together
};

// Returns the first slot to probe, by Fibonacci hashing: the factor is 2^64 divided by the golden
// ratio.
static size_t home_index(uint64_t value) {
    return (size_t)(value * UINT64_C(0x9e3779b97f4a7c15) >> (64 - HISTOGRAM_BITS));
}

void enig_histogram_clear(histogram *self) {
    memset(self, 0, sizeof *self);
    // A free slot holds the value 0. In the home slot of 0, count_group_in_home_slots() would
    // mistake that for a match, so that slot gets a value that hashes elsewhere.
    self->slots[home_index(0)].value = 1;
}

// Returns the slot that holds the value, or else a free slot for it, or NULL if there is neither.
static histogram_slot *find_slot(histogram *self, uint64_t value) {
    for (size_t probe = 0; probe < MAX_PROBES; probe++) {
        histogram_slot *slot = &self->slots[home_index(value) ^ probe];
        if (slot->count == 0 || slot->value == value)
            return slot;
    }
    return NULL;
}

bool enig_histogram_add_copies(histogram *self, uint64_t value, size_t copies) {
    histogram_slot *slot = find_slot(self, value);
    if (!slot)
        return false;
    if (slot->count == 0) {
        if (self->distinct_count == MAX_HISTOGRAM_VALUES)
            return false;
        slot->value = value;
        self->used[self->distinct_count++] = slot;
    }
    slot->count += copies;
    return true;
}

// The fast path. If every value of a group is in its home slot, it counts them all; otherwise it
// counts none. All the loads come before the stores, because a load may have to wait for the
// address of every earlier store. Counting the values one by one takes 1.5 times as long.
static bool count_group_in_home_slots(histogram *self, const uint64_t *values) {
    histogram_slot *home_slots[GROUP_SIZE];
    for (size_t i = 0; i < GROUP_SIZE; i++) {
        home_slots[i] = &self->slots[home_index(values[i])];
        if (home_slots[i]->value != values[i])
            return false;
    }
    for (size_t i = 0; i < GROUP_SIZE; i++)
        home_slots[i]->count++;
    return true;
}

size_t enig_histogram_add(histogram *self, const uint64_t *values, size_t count) {
    size_t done = 0;
    while (done < count) {
        if (count - done >= GROUP_SIZE && count_group_in_home_slots(self, values + done))
            done += GROUP_SIZE;
        else if (enig_histogram_add_copies(self, values[done], 1))
            done++;
        else
            break;
    }
    return done;
}

void enig_histogram_write_sorted(histogram *self, uint64_t *values, size_t *cumulative_counts) {
    for (size_t i = 0; i < self->distinct_count; i++)
        values[i] = self->used[i]->value;
    enig_sort(values, self->distinct_count);
    size_t total = 0;
    for (size_t i = 0; i < self->distinct_count; i++) {
        total += find_slot(self, values[i])->count;
        cumulative_counts[i] = total;
    }
}
