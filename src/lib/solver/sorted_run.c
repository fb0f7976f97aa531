#include "lib/solver/sorted_run.h"

uint64_t enig_counted_value(const sorted_run *run, size_t offset) {
    size_t low = 0;
    size_t high = run->distinct - 1;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (run->ends[middle] <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return key_at(run->keys, run->width, low);
}
