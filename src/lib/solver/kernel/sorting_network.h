// Batcher's sorting networks, in which no branch depends on a key. Every count here is a constant
// once the call is inlined, so that the loops unroll into straight code.
#ifndef LIB_SOLVER_KERNEL_SORTING_NETWORK_H
#define LIB_SOLVER_KERNEL_SORTING_NETWORK_H

#include "lib/simd/simd.h"
#include "lib/solver/workspace.h"

// How often 2 divides a number; for a power of two, that is its logarithm.
STEP size_t twos_in(size_t number) {
    return (size_t)__builtin_ctzll(number);
}

// ---- Down the lanes

// One round of an odd-even merge of sorted runs of `length` vectors, of which the last may be
// short. The first round compares the two runs of a pair place by place. Each later one, at half
// the distance, compares the inner neighbours that the last may have left out of order:
//
//     5 7 | 1 9      distance 2  --->   1 7 5 9      distance 1  --->   1 5 7 9
STEP void merge_round(vector *v, size_t count, size_t length, size_t distance) {
    UNROLLED
    for (size_t i = 0; i < count - distance; i++) {
        bool leads = (i & distance) == (distance == length ? 0 : distance);
        bool stays_in_pair = i / (2 * length) == (i + distance) / (2 * length);
        if (leads && stays_in_pair)
            order_lanes(&v[i], &v[i + distance]);
    }
}

STEP void merge_runs(vector *v, size_t count, size_t length) {
    UNROLLED
    for (size_t round = 0; round <= twos_in(length); round++)
        merge_round(v, count, length, length >> round);
}

// Sorts each lane by itself, down `count` vectors.
STEP void sort_down_lanes(vector *v, size_t count) {
    size_t levels = bit_length(count - 1);
    UNROLLED
    for (size_t level = 0; level < levels; level++)
        merge_runs(v, count, (size_t)1 << level);
}

// The same in fewer steps, for bitonic lanes: those that rise once and fall once, seen as a ring.
// Comparing the halves of such a lane leaves two of them, with the smaller keys in the first.
//
//     2 6 9 8 4 1   --->   2 4 1 | 8 6 9   --->   1 2 4 | 6 8 9
STEP void sort_bitonic_lanes(vector *v, size_t count) {
    UNROLLED
    for (size_t round = 1; round <= twos_in(count); round++) {
        size_t half = count >> round;
        UNROLLED
        for (size_t i = 0; i < count; i++)
            if (i / half % 2 == 0)
                order_lanes(&v[i], &v[i + half]);
    }
    size_t odd_length = count >> twos_in(count);
    UNROLLED
    for (size_t part = 0; part < count / odd_length; part++)
        sort_down_lanes(v + part * odd_length, odd_length);
}

// ---- Across the lanes

// Compares each lane i of `a` with lane i ^ flip of `b`. Of the two, the earlier lane gets the
// smaller key. They may be one vector.
STEP void order_across(vector *a, vector *b, key flip) {
    key later_lanes = (key)1 << (bit_length(flip) - 1); // the bit that they have
    vector low = *a;
    vector high = flip_lanes(*b, flip);
    order_lanes(&low, &high);
    *b = flip_lanes(choose_lanes(high, low, later_lanes), flip);
    *a = choose_lanes(low, high, later_lanes);
}

// Merges pairs of sorted runs of `width` lanes. A run goes down one lane and then down the next, so
// that near keys, which meet most often, need no shuffle. First the two runs meet end to end, which
// leaves each bitonic:
//
//     v[0]   0 2 | 4 6      0 meets 7, 1 meets 6, and so on
//     v[1]   1 3 | 5 7
STEP void merge_lanes(vector *v, size_t count, size_t width) {
    UNROLLED
    for (size_t i = 0; i < (count + 1) / 2; i++)
        order_across(&v[i], &v[count - 1 - i], (key)(2 * width - 1));
    UNROLLED
    for (size_t round = 1; round <= twos_in(width); round++) {
        UNROLLED
        for (size_t i = 0; i < count; i++)
            order_across(&v[i], &v[i], (key)(width >> round));
    }
    sort_bitonic_lanes(v, count);
}

// Makes keys that ran down the lanes run along the vectors. Either of two shuffles does it, if it
// is repeated: interleaving the halves once for each 2 in `count`, which must then be a power of
// two, or parting the even places from the odd once for each 2 in LANES.
//
//     1 3 5 7   --->   1 2 3 4
//     2 4 6 8          5 6 7 8
STEP void transpose(vector *v, size_t count) {
    bool interleaves = LANES % count == 0;
    size_t rounds = twos_in(interleaves ? count : LANES);
    UNROLLED
    for (size_t round = 0; round < rounds; round++) {
        vector old[NETWORK_VECTORS];
        UNROLLED
        for (size_t i = 0; i < count; i++)
            old[i] = v[i];
        UNROLLED
        for (size_t i = 0; i < count; i++) {
            if (interleaves)
                v[i] = interleave(old[i / 2], old[(count + i) / 2], i % 2);
            else
                v[i] = every_other_lane(old[2 * i % count], old[2 * i % count + 1], 2 * i >= count);
        }
    }
}

// Sorts all the keys of one vector, or of an even number up to NETWORK_VECTORS.
STEP void sort_vectors(vector *v, size_t count) {
    sort_down_lanes(v, count);
    UNROLLED
    for (size_t level = 0; level < twos_in(LANES); level++)
        merge_lanes(v, count, (size_t)1 << level);
    transpose(v, count);
}

#endif
