// The operations of simd.h for a CPU that has no header of its own. The compiler turns the vectors
// into whatever instructions the CPU has, or into scalar code.
#ifndef LIB_SIMD_PLAIN_H
#define LIB_SIMD_PLAIN_H

SIMD_INLINE bool is_zero(u64_vector lanes) {
    return (lanes[0] | lanes[1]) == 0;
}

SIMD_INLINE vector shuffle_two(vector a, vector b, vector indices) {
    return generic_shuffle_two(a, b, indices);
}

SIMD_INLINE void compare_exchange(vector *low, vector *high) {
    compare_exchange_by_xor(low, high);
}

SIMD_INLINE size_t partition_lanes(vector keys, key pivot, key *front, key *back) {
    size_t low_count = 0;
    for (size_t lane = 0; lane < LANES; lane++) {
        size_t high_count = lane - low_count;
        front[low_count] = keys[lane];
        *(back - 1 - high_count) = keys[lane];
        low_count += keys[lane] <= pivot;
    }
    return low_count;
}

#endif
