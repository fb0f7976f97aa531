// Finds a value in a counted run by binary search.
#include "lib/solver/sorted_run.h"

uint64_t enig_counted_run_value(const sorted_run *run, size_t offset) {
    size_t low = 0;
    size_t high = run->distinct_count - 1;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (run->cumulative_counts[middle] <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return key_at(run->keys, run->width, low);
}
