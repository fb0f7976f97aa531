#include "rank/intake.h"

#include <string.h>

void enig_intake_begin(intake *self, bool counting) {
    self->odd_sum = false;
    self->cursors[NARROW] = self->cursors[WIDE] = NULL;
    self->counting = counting;
    if (counting)
        memset(&self->counted, 0, sizeof self->counted);
}

static dealer store_of(intake *self) {
    return (dealer){self->stored, self->cursors, self->pool};
}

static bool store(intake *self, const uint64_t *values, size_t count) {
    dealer to = store_of(self);
    return self->kernel->store(&to, values, count, &self->odd_sum);
}

static bool stop_counting(intake *self) {
    for (size_t slot = 0; self->counting && slot < CENSUS_SLOTS; slot++) {
        uint64_t copies[128], left = self->counted.counts[slot];
        for (size_t i = 0; i < MIN(left, COUNT_OF(copies)); i++)
            copies[i] = self->counted.values[slot];
        for (size_t count; (count = (size_t)MIN(left, COUNT_OF(copies))) > 0; left -= count)
            if (!store(self, copies, count))
                return false;
    }
    self->counting = false;
    return true;
}

bool enig_intake_add(intake *self, const uint64_t *values, size_t count) {
    size_t counted = self->counting ? enig_census_add(&self->counted, values, count) : 0;
    return counted == count ||
           (stop_counting(self) && store(self, values + counted, count - counted));
}

bool enig_intake_finish(intake *self) {
    bool stored = stop_counting(self);
    dealer to = store_of(self);
    enig_dealer_finish(&to, WIDTHS);
    return stored;
}
