// Batcher's sorting networks, in which no branch depends on a key. Every count here is a power of
// two, and a constant once the call is inlined, so that the loops unroll into straight code.
#ifndef RANK_KERNEL_NETWORK_H
#define RANK_KERNEL_NETWORK_H

#include "rank/room.h"
#include "simd/simd.h"

STEP size_t log_2(size_t power) {
    return (size_t)__builtin_ctzll(power);
}

// One round of an odd-even merge of sorted runs of `length` vectors. The first round compares the
// two runs of a pair place by place. Each later one, at half the distance, compares the inner
// neighbours that the last may have left out of order:
//
//     5 7 | 1 9      distance 2  --->   1 7 5 9      distance 1  --->   1 5 7 9
STEP void merge_round(vector *v, size_t count, size_t length, size_t distance) {
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        bool leads = (i & distance) == (distance == length ? 0 : distance);
        bool stays_in_pair = i / (2 * length) == (i + distance) / (2 * length);
        if (leads && stays_in_pair)
            order_lanes(&v[i], &v[i + distance]);
    }
}

STEP void merge_runs(vector *v, size_t count, size_t length) {
    UNROLLED
    for (size_t round = 0; round <= log_2(length); round++)
        merge_round(v, count, length, length >> round);
}

// Sorts each lane by itself, down `count` vectors.
STEP void sort_down_lanes(vector *v, size_t count) {
    UNROLLED
    for (size_t level = 0; level < log_2(count); level++)
        merge_runs(v, count, (size_t)1 << level);
}

// Makes keys that ran down the lanes run along the vectors, by interleaving the halves.
//
//     1 3 5 7   --->   1 2 3 4
//     2 4 6 8          5 6 7 8
STEP void transpose(vector *v, size_t count) {
    UNROLLED
    for (size_t round = 0; round < log_2(count); round++) {
        vector old[NETWORK_VECTORS];
        UNROLLED
        for (size_t i = 0; i < count; i++)
            old[i] = v[i];
        UNROLLED
        for (size_t i = 0; i < count; i++)
            v[i] = interleave(old[i / 2], old[(count + i) / 2], i % 2);
    }
}

// Compares each place p with place p ^ flip, and gives the earlier one the smaller key. Places run
// down the lanes, so that the near ones, which meet most often, need no shuffle:
//
//     v[0]   0 2 4 6      With a flip of 3, place 0 meets 3, and 1 meets 2: the other vector,
//     v[1]   1 3 5 7      in the neighbouring lane.
STEP void order_places(vector *v, size_t count, size_t flip) {
    key lane_flip = (key)(flip / count);
    key later_lanes = ((key)1 << bit_length(lane_flip)) / 2; // the bit that they have
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        size_t partner = i ^ (flip % count);
        if (partner < i)
            continue;
        vector low = v[i];
        vector high = flip_lanes(v[partner], lane_flip);
        order_lanes(&low, &high);
        v[partner] = flip_lanes(choose_lanes(high, low, later_lanes), lane_flip);
        v[i] = choose_lanes(low, high, later_lanes);
    }
}

// Sorts all the keys of up to NETWORK_VECTORS vectors. Once each lane is sorted, bitonic merges
// join the lanes in pairs: each compares two runs end to end, and then halves the distance to 1.
STEP void sort_vectors(vector *v, size_t count) {
    sort_down_lanes(v, count);
    UNROLLED
    for (size_t level = 0; level < log_2(LANES); level++) {
        size_t length = count << level;
        order_places(v, count, 2 * length - 1);
        UNROLLED
        for (size_t round = 1; round <= log_2(length); round++)
            order_places(v, count, length >> round);
    }
    transpose(v, count);
}

#endif
