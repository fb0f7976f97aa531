// Batcher's sorting networks, in which no branch depends on a key.
#ifndef RANK_NETWORK_H
#define RANK_NETWORK_H

#include "rank/vector.h"

// Merges two sorted halves down the lanes; their vectors lie `step` apart. Once the even places and
// the odd places are merged, no key is more than one place from home:
//
//     5 7 | 1 9     two halves
//     1 . 5 .       the even places, merged
//     . 7 . 9       the odd places, merged
//     1 5-7 9       the inner neighbours, put in order
#define DEFINE_MERGE(size, half)                                                                   \
    STEP void merge_##size(vector *v, size_t step) {                                               \
        merge_##half(v, 2 * step);                                                                 \
        merge_##half(v + step, 2 * step);                                                          \
        UNROLLED(i, (half)-1)                                                                      \
            merge_2(v + (2 * i + 1) * step, step);                                                 \
    }                                                                                              \
    STEP void sort_##size(vector *v, size_t count) {                                               \
        sort_##half(v, count);                                                                     \
        if (count >= (size)) {                                                                     \
            sort_##half(v + (half), count);                                                        \
            merge_##size(v, 1);                                                                    \
        }                                                                                          \
    }

STEP void merge_2(vector *v, size_t step) {
    vector a = v[0], b = v[step];
#if X86_BITS == 512 || (X86_BITS && KEY_BITS == 32)
    v[0] = (vector)NAME(X86(min_epu), KEY_BITS, , )((native)a, (native)b);
    v[step] = (vector)NAME(X86(max_epu), KEY_BITS, , )((native)a, (native)b);
#else
    vector swap = (a ^ b) & (vector)(a > b);
    v[0] = a ^ swap;
    v[step] = b ^ swap;
#endif
}

// Each sort_N() sorts every lane of `count` vectors, a power of two up to N.
STEP void sort_2(vector *v, size_t count) {
    if (count >= 2)
        merge_2(v, 1);
}

DEFINE_MERGE(4, 2)
DEFINE_MERGE(8, 4)
DEFINE_MERGE(16, 8)
DEFINE_MERGE(32, 16)

// Makes keys that ran down the lanes run along the vectors, by riffling the halves together.
//
//     1 3 5 7   --->   1 2 3 4
//     2 4 6 8          5 6 7 8
STEP void transpose(vector *v, size_t count) {
    UNROLLED(round, (size_t)__builtin_ctzll(count)) {
        vector old[16];
        UNROLLED(r, count)
            old[r] = v[r];
        UNROLLED(r, count)
            v[r] = riffle(old[r / 2], old[(count + r) / 2], r % 2 * LANES);
    }
}

// Compares each place p with place p ^ flip, and gives the earlier one the smaller key. Places run
// down the lanes, so that the near ones, which meet most often, need no shuffle.
STEP void order_places(vector *v, size_t count, size_t flip) {
    key across = (key)(flip / count), later = ((key)1 << bit_length(across)) / 2;
    UNROLLED(r, count) {
        size_t partner = r ^ flip % count;
        vector pair[] = {v[r], mix(v[partner], v[partner], 0, across)};
        merge_2(pair, 1);
        if (partner >= r) {
            v[partner] = mix(pair[1], pair[0], later, across);
            v[r] = mix(pair[0], pair[1], later, 0);
        }
    }
}

// Sorts all the keys of up to 16 vectors. A bitonic merge compares two runs end to end, and then
// halves the distance down to 1.
STEP void sort_vectors(vector *v, size_t count) {
    sort_16(v, count);
    UNROLLED(level, (size_t)__builtin_ctz(LANES)) {
        size_t length = count << level;
        order_places(v, count, 2 * length - 1);
        UNROLLED(step, (size_t)__builtin_ctzll(length))
            order_places(v, count, length / 2 >> step);
    }
    transpose(v, count);
}

#endif
