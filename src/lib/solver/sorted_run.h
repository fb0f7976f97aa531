// A sorted run is a contiguous part of the sorted case. A value's index counts from 0 at the lowest
// value of the case. Its rank counts from 1 at the highest, so rank = n - index.
#ifndef LIB_SOLVER_SORTED_RUN_H
#define LIB_SOLVER_SORTED_RUN_H

#include "lib/solver/keys.h"

typedef struct {
    size_t first_index; // the index of its lowest value
    size_t count;
    const void *keys;
    key_width width;

    // A counted run lists each distinct value once, with the number of the run's values that are at
    // most that value. For example, 4 4 4 7 9 9 has the keys 4 7 9 and the cumulative counts 3 4 6.
    bool is_counted;
    size_t distinct_count;
    const size_t *cumulative_counts;
} sorted_run;

static inline bool run_contains_index(const sorted_run *run, size_t index) {
    // For an index before the run, the unsigned difference wraps round to a large number.
    return index - run->first_index < run->count;
}

// Returns the value that is `offset` positions from the start of a counted run.
uint64_t enig_counted_run_value(const sorted_run *run, size_t offset);

ALWAYS_INLINE uint64_t run_value_at(const sorted_run *run, size_t index) {
    size_t offset = index - run->first_index;
    return run->is_counted ? enig_counted_run_value(run, offset)
                           : key_at(run->keys, run->width, offset);
}

#endif
