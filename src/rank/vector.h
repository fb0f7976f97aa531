// The compiler's vectors, for the CPU path and the width of key that VECTOR_BITS and KEY_BITS name.
// The build compiles kernel.c once for each pair.
#ifndef RANK_VECTOR_H
#define RANK_VECTOR_H

#include "base/x86.h"

// Plain x86-64 cannot compare 64-bit lanes, so portable wide keys go one at a time.
enum {
    VECTOR_BYTES = X86_BITS         ? X86_BITS / 8
                   : KEY_BITS == 32 ? 16
                                    : 8,
    LANES = VECTOR_BYTES * 8 / KEY_BITS
};

typedef NAME(uint, KEY_BITS, _t, ) key;
typedef key vector __attribute__((vector_size(VECTOR_BYTES), aligned(sizeof(key)), may_alias));

#if !X86_BITS
typedef uint64_t wide_vector __attribute__((vector_size(VECTOR_BYTES)));

STEP bool is_zero(wide_vector of) {
    return (of[0] | of[sizeof of / sizeof(uint64_t) - 1]) == 0;
}
#endif

STEP vector lane_numbers(void) {
    vector numbers = {0};
    UNROLLED(i, LANES)
        numbers[i] = (key)i;
    return numbers;
}

// Values from `first` on, with zeros past the end, which it does not read.
STEP wide_vector load_values(const uint64_t *values, size_t count, size_t first) {
    wide_vector made = {0};
    UNROLLED(i, sizeof made / sizeof *values)
        made[i] = X86_BITS ? first + i : first + i < count ? values[first + i] : 0;
#if X86_BITS == 512
    __mmask8 inside = _mm512_cmplt_epi64_mask((native)made, _mm512_set1_epi64((long long)count));
    made = (wide_vector)_mm512_maskz_loadu_epi64(inside, values + first);
#elif X86_BITS
    native inside = _mm256_cmpgt_epi64(_mm256_set1_epi64x((long long)count), (native)made);
    made = (wide_vector)_mm256_maskload_epi64((const long long *)values + first, inside);
#endif
    return made;
}

// Lane i gets lane from[i] of the two vectors laid end to end.
STEP vector shuffle_two(vector a, vector b, vector from) {
#if defined(__clang__) && X86_BITS == 512 // the plain form grows too large for it to unroll
    return (vector)NAME(X86(permutex2var_epi), KEY_BITS, , )((native)a, (native)from, (native)b);
#elif defined(__clang__)
    vector of_b = (vector)(from >= LANES);
    return (__builtin_shufflevector(a, from) & ~of_b) | (__builtin_shufflevector(b, from) & of_b);
#else
    return __builtin_shuffle(a, b, from);
#endif
}

// Lane i gets lane i ^ flip: of `b` where i has the bit `choice`, and else of `a`.
//
//     a b c d   and   E F G H      choice 2, flip 1  --->   b a H G
STEP vector mix(vector a, vector b, key choice, key flip) {
    vector i = lane_numbers() ^ flip;
    return shuffle_two(a, b, i + (i & choice) * (LANES / MAX(choice, 1)));
}

//     a b c d   and   E F G H      first 0  --->   a E b F       first 4  --->   c G d H
STEP vector riffle(vector a, vector b, key first) {
    vector i = lane_numbers() + first;
    return shuffle_two(a, b, i / 2 + i % 2 * LANES);
}

//     a b c d   and   E F G H      --->   d E F G
STEP vector left_neighbours(vector before, vector of) {
    return shuffle_two(before, of, lane_numbers() + (LANES - 1));
}

#endif
