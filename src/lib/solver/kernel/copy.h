// The loop of step 1, which the compiler vectorises as it stands.
#ifndef LIB_SOLVER_KERNEL_COPY_H
#define LIB_SOLVER_KERNEL_COPY_H

#include "lib/simd/simd.h"
#include "lib/solver/kernel.h"

TARGET static extent copy_to_keys(const uint64_t *values, size_t count, void *into) {
    key *keys = into;
    key low = (key)-1;
    key high = 0;
    key parities = 0;
    uint64_t all_bits = 0;
    for (size_t i = 0; i < count; i++) {
        key next = (key)values[i];
        keys[i] = next;
        low = MIN(low, next);
        high = MAX(high, next);
        parities ^= next;
        all_bits |= values[i];
    }
    bool all_fit = all_bits == (key)all_bits;
    return (extent){.low = low, .high = all_fit ? high : all_bits, .odd_sum = parities % 2};
}

#endif
