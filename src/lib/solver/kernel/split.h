// Partitions an array of keys around a pivot, one vector at a time.
#ifndef LIB_SOLVER_KERNEL_SPLIT_H
#define LIB_SOLVER_KERNEL_SPLIT_H

#include "lib/simd/simd.h"

// Copies the keys that are at most `pivot` to the front of `destination`, and the others to the
// back. Returns the number of keys at the front. The gap between the two parts is always as large
// as the number of remaining keys, so any excess that a step writes lands in the gap, and is
// overwritten later.
SIMD_INLINE size_t partition_keys(const key *source, size_t count, key pivot, key *destination) {
    size_t low_count = 0;
    size_t remaining = count;
    for (; remaining % LANES > 0; remaining--) {
        key current = *source++;
        destination[low_count] = current;
        destination[low_count + remaining - 1] = current;
        low_count += current <= pivot;
    }
    for (; remaining > 0; remaining -= LANES) {
        low_count += partition_lanes(load_vector(source), pivot, destination + low_count,
                                     destination + low_count + remaining);
        source += LANES;
    }
    return low_count;
}

#endif
