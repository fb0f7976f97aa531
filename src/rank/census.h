// Counts each distinct value in a small hash table, for as long as there are few of them. A case
// that ends within those limits needs no piles at all.
#ifndef RANK_CENSUS_H
#define RANK_CENSUS_H

#include "game/game.h"

enum {
    CENSUS_BITS = 12,
    CENSUS_SLOTS = 1 << CENSUS_BITS,
    CENSUS_KINDS = CENSUS_SLOTS / 16, // so that most values are in the first slot tried
    CENSUS_PROBES = 4
};

// All zeros is an empty census.
typedef struct {
    uint64_t values[CENSUS_SLOTS], counts[CENSUS_SLOTS]; // a count of 0 marks a free slot
    size_t kinds;
} census;

// Returns how many of the values it has counted; it stops at the first that it has no place for.
size_t enig_census_add(census *self, const uint64_t *values, size_t count);

// Solves all that some censuses have counted; `big_heaps` is only right in being 0 or not. `room`
// must hold CENSUS_KINDS values for each.
nim_sum enig_census_sum(const census *const *all, size_t count, uint64_t *room);

#endif
