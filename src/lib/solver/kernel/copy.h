// The inner loop of step 1 in solver.h, which copies values to keys. The compiler vectorises it
// automatically.
#ifndef LIB_SOLVER_KERNEL_COPY_H
#define LIB_SOLVER_KERNEL_COPY_H

#include "lib/simd/simd.h"
#include "lib/solver/kernel.h"

TARGET static value_stats copy_to_keys(const uint64_t *values, size_t count, void *destination) {
    key *keys = destination;
    key low = (key)-1;
    key high = 0;
    key parities = 0;
    uint64_t all_bits = 0;
    for (size_t i = 0; i < count; i++) {
        key current = (key)values[i];
        keys[i] = current;
        low = MIN(low, current);
        high = MAX(high, current);
        parities ^= current;
        all_bits |= values[i];
    }
    bool all_fit = all_bits == (key)all_bits;
    return (value_stats){
        .low = low, .high = all_fit ? high : all_bits, .has_odd_sum = parities % 2};
}

#endif
