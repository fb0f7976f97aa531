// Operations that the compiler's vector extensions provide on every CPU. Only simd.h includes this
// file.
#ifndef LIB_SIMD_LANES_H
#define LIB_SIMD_LANES_H

SIMD_INLINE vector load_vector(const key *source) {
    return *(const vector *)source;
}

SIMD_INLINE void store_vector(key *destination, vector keys) {
    *(vector *)destination = keys;
}

// Returns the vector 0 1 2 3 ...
SIMD_INLINE vector lane_indices(void) {
    vector indices = {0};
    UNROLLED
    for (size_t lane = 0; lane < LANES; lane++)
        indices[lane] = (key)lane;
    return indices;
}

// Returns all ones in the first `count` lanes and zeros in the others. `count` may be negative or
// greater than LANES.
SIMD_INLINE vector first_lanes_mask(ptrdiff_t count) {
    return (vector)((signed_vector)lane_indices() < (signed_key)count);
}

// Implements compare_exchange() where the CPU has no minimum instruction for keys of this width.
SIMD_INLINE void compare_exchange_by_xor(vector *low, vector *high) {
    vector difference = (*low ^ *high) & (vector)(*low > *high);
    *low ^= difference;
    *high ^= difference;
}

// Lane i of the result is lane indices[i] of `a` and `b` concatenated. Once the surrounding loops
// are unrolled, `indices` is a constant, and the shuffle compiles to one or two instructions.
SIMD_INLINE vector shuffle_two(vector a, vector b, vector indices);

SIMD_INLINE vector generic_shuffle_two(vector a, vector b, vector indices) {
#ifdef __clang__
    vector is_from_b = (vector)(indices >= LANES);
    return (__builtin_shufflevector(a, indices) & ~is_from_b) |
           (__builtin_shufflevector(b, indices) & is_from_b);
#else
    return __builtin_shuffle(a, b, indices);
#endif
}

// Lane i of the result is lane i ^ xor_mask of `keys`.
//
//     a b c d      xor_mask 1  --->   b a d c
SIMD_INLINE vector permute_by_xor(vector keys, key xor_mask) {
    return shuffle_two(keys, keys, lane_indices() ^ xor_mask);
}

// Takes a lane from `b` if `bit` is set in its index, and from `a` otherwise.
//
//     a b c d   and   E F G H      bit 2  --->   a b G H
SIMD_INLINE vector blend_lanes(vector a, vector b, key bit) {
    vector lane = lane_indices();
    vector offset_into_b = (lane & bit) * (LANES / MAX(bit, 1));
    return shuffle_two(a, b, lane + offset_into_b);
}

// Interleaves the low halves (half 0) or the high halves (half 1) of two vectors.
//
//     a b c d   and   E F G H      half 0  --->   a E b F       half 1  --->   c G d H
SIMD_INLINE vector interleave(vector a, vector b, key half) {
    vector lane = lane_indices();
    return shuffle_two(a, b, half * (LANES / 2) + lane / 2 + lane % 2 * LANES);
}

// Takes every second lane of two vectors, starting from lane `first`.
//
//     a b c d   and   E F G H      first 0  --->   a c E G      first 1  --->   b d F H
SIMD_INLINE vector deinterleave(vector a, vector b, key first) {
    return shuffle_two(a, b, 2 * lane_indices() + first);
}

SIMD_INLINE key xor_of_lanes(vector keys) {
    UNROLLED
    for (int level = 0; level < __builtin_ctz(LANES); level++)
        keys ^= permute_by_xor(keys, (key)1 << level);
    return keys[0];
}

SIMD_INLINE key sum_of_lanes(vector keys) {
    UNROLLED
    for (int level = 0; level < __builtin_ctz(LANES); level++)
        keys += permute_by_xor(keys, (key)1 << level);
    return keys[0];
}

#endif
