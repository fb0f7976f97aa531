// Operations that the compiler's vector extensions give on every CPU. Part of simd.h.
#ifndef LIB_SIMD_LANES_H
#define LIB_SIMD_LANES_H

STEP vector load_vector(const key *from) {
    return *(const vector *)from;
}

STEP void store_vector(key *to, vector keys) {
    *(vector *)to = keys;
}

// 0 1 2 3 ...
STEP vector lane_numbers(void) {
    vector numbers = {0};
    UNROLLED
    for (size_t lane = 0; lane < LANES; lane++)
        numbers[lane] = (key)lane;
    return numbers;
}

// All ones in the first `count` lanes, which may be none or all, and zeros in the others.
STEP vector first_lanes(ptrdiff_t count) {
    return (vector)((signed_vector)lane_numbers() < (signed_key)count);
}

// order_lanes(), for a CPU that has no instruction for the smaller of two such keys.
STEP void order_by_swapping(vector *low, vector *high) {
    vector difference = (*low ^ *high) & (vector)(*low > *high);
    *low ^= difference;
    *high ^= difference;
}

// Lane i gets lane from[i] of the two vectors laid end to end. Once the loops around it are
// unrolled `from` is a constant, and this is an instruction or two.
STEP vector shuffle_two(vector a, vector b, vector from);

STEP vector shuffle_by_compiler(vector a, vector b, vector from) {
#ifdef __clang__
    vector of_b = (vector)(from >= LANES);
    return (__builtin_shufflevector(a, from) & ~of_b) | (__builtin_shufflevector(b, from) & of_b);
#else
    return __builtin_shuffle(a, b, from);
#endif
}

// Lane i gets lane i ^ flip.
//
//     a b c d      flip 1  --->   b a d c
STEP vector flip_lanes(vector of, key flip) {
    return shuffle_two(of, of, lane_numbers() ^ flip);
}

// The lanes whose numbers have a bit come from `b`, and the others from `a`.
//
//     a b c d   and   E F G H      bit 2  --->   a b G H
STEP vector choose_lanes(vector a, vector b, key bit) {
    vector lane = lane_numbers();
    vector in_b = (lane & bit) * (LANES / MAX(bit, 1));
    return shuffle_two(a, b, lane + in_b);
}

//     a b c d   and   E F G H      half 0  --->   a E b F       half 1  --->   c G d H
STEP vector interleave(vector a, vector b, key half) {
    vector lane = lane_numbers();
    return shuffle_two(a, b, half * (LANES / 2) + lane / 2 + lane % 2 * LANES);
}

//     a b c d   and   E F G H      first 0  --->   a c E G      first 1  --->   b d F H
STEP vector every_other_lane(vector a, vector b, key first) {
    return shuffle_two(a, b, 2 * lane_numbers() + first);
}

STEP key xor_of_lanes(vector of) {
    UNROLLED
    for (int level = 0; level < __builtin_ctz(LANES); level++)
        of ^= flip_lanes(of, (key)1 << level);
    return of[0];
}

STEP key sum_of_lanes(vector of) {
    UNROLLED
    for (int level = 0; level < __builtin_ctz(LANES); level++)
        of += flip_lanes(of, (key)1 << level);
    return of[0];
}

#endif
