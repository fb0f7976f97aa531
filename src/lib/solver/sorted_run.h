// A run is some neighbouring values of a case, in ascending order. A value's place counts from 0 at
// the lowest value of the case, and its rank from 1 at the highest: rank = n - place.
#ifndef LIB_SOLVER_SORTED_RUN_H
#define LIB_SOLVER_SORTED_RUN_H

#include "lib/solver/keys.h"

typedef struct {
    size_t first; // the place of its lowest value
    size_t count;
    const void *keys;
    key_width width;

    // A counted run lists each value only once, and says how many of its values are no larger:
    // 4 4 4 7 9 9 is the keys 4 7 9, with the ends 3 4 6.
    bool counted;
    size_t distinct;
    const size_t *ends;
} sorted_run;

static inline bool run_has_place(const sorted_run *run, size_t place) {
    return place - run->first < run->count; // a place before the first wraps round
}

uint64_t enig_counted_value(const sorted_run *run, size_t offset);

ALWAYS_INLINE uint64_t run_value(const sorted_run *run, size_t place) {
    size_t offset = place - run->first;
    return run->counted ? enig_counted_value(run, offset) : key_at(run->keys, run->width, offset);
}

#endif
