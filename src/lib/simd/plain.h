// Any other CPU. The compiler turns vectors into whatever it has, down to one lane at a time.
#ifndef LIB_SIMD_PLAIN_H
#define LIB_SIMD_PLAIN_H

STEP bool is_zero(words of) {
    return (of[0] | of[1]) == 0;
}

STEP vector shuffle_two(vector a, vector b, vector from) {
    return shuffle_by_compiler(a, b, from);
}

STEP void order_lanes(vector *low, vector *high) {
    order_by_swapping(low, high);
}

STEP size_t split_lanes(vector keys, key pivot, key *front, key *back) {
    size_t lower = 0;
    for (size_t lane = 0; lane < LANES; lane++) {
        size_t higher = lane - lower;
        front[lower] = keys[lane];
        *(back - 1 - higher) = keys[lane];
        lower += keys[lane] <= pivot;
    }
    return lower;
}

#endif
