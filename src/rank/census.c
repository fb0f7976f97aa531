#include "rank/census.h"

#include "rank/share.h"

static size_t home_of(uint64_t value) {
    return (size_t)(value * UINT64_C(0x9e3779b97f4a7c15) >> (64 - CENSUS_BITS));
}

// The slot that a value has, or is now given. CENSUS_SLOTS if there is none.
static size_t find_slot(census *self, uint64_t value) {
    for (size_t probe = 0; probe < CENSUS_PROBES; probe++) {
        size_t slot = (home_of(value) + probe) % CENSUS_SLOTS;
        if (self->counts[slot] == 0 && self->kinds < CENSUS_KINDS) {
            self->kinds++;
            self->values[slot] = value;
        }
        if (self->values[slot] == value)
            return slot;
    }
    return CENSUS_SLOTS;
}

size_t enig_census_add(census *self, const uint64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t slot = home_of(values[i]);
        if (UNLIKELY(self->values[slot] != values[i]) &&
            (slot = find_slot(self, values[i])) == CENSUS_SLOTS)
            return i;
        self->counts[slot]++;
    }
    return count;
}

static uint64_t count_of(const census *self, uint64_t value) {
    for (size_t probe = 0; probe < CENSUS_PROBES; probe++)
        if (self->values[(home_of(value) + probe) % CENSUS_SLOTS] == value)
            return self->counts[(home_of(value) + probe) % CENSUS_SLOTS];
    return 0;
}

nim_sum enig_census_sum(const census *const *all, size_t count, uint64_t *room) {
    size_t kinds = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t slot = 0; slot < CENSUS_SLOTS; slot++)
            if (all[i]->values[slot] > 0)
                room[kinds++] = all[i]->values[slot];
    enig_sort(room, kinds);
    uint64_t grundy = 0, above = 0;
    while (kinds-- > 0) {
        for (size_t i = 0; i < count && gap_at(room, kinds) > 0; i++) {
            uint64_t copies = count_of(all[i], room[kinds]);
            grundy ^= odd_run_share(above, room[kinds] % 2 * copies);
            above += copies;
        }
    }
    return (nim_sum){grundy, .big_heaps = above > 1};
}
