// Parts keys at a pivot, a vector at a time.
#ifndef LIB_SOLVER_KERNEL_SPLIT_H
#define LIB_SOLVER_KERNEL_SPLIT_H

#include "lib/simd/simd.h"

// Copies the keys up to `pivot` to the front of `to` and the others to the back, and returns how
// many are in front. The gap between the two is always as wide as the keys that are left, so what a
// step writes in excess lands in the gap, and is overwritten later.
STEP size_t split(const key *from, size_t count, key pivot, key *to) {
    size_t lower = 0;
    size_t left = count;
    for (; left % LANES > 0; left--) {
        key next = *from++;
        to[lower] = next;
        to[lower + left - 1] = next;
        lower += next <= pivot;
    }
    for (; left > 0; left -= LANES) {
        lower += split_lanes(load_vector(from), pivot, to + lower, to + lower + left);
        from += LANES;
    }
    return lower;
}

#endif
