// The operations that are the same on x86 for every vector size. The including file must define the
// type `native_vector`, and the macro X86(), which adds the intrinsic prefix for that type.
#ifndef LIB_SIMD_X86_H
#define LIB_SIMD_X86_H

SIMD_INLINE byte_vector saturating_subtract(byte_vector a, byte_vector b) {
    return (byte_vector)X86(subs_epu8)((native_vector)a, (native_vector)b);
}

SIMD_INLINE byte_vector table_lookup(byte_vector table, byte_vector indices) {
    return (byte_vector)X86(shuffle_epi8)((native_vector)table, (native_vector)indices);
}

SIMD_INLINE u64_vector multiply_low_halves(u64_vector lanes, uint32_t factor) {
    return (u64_vector)X86(mul_epu32)((native_vector)lanes, X86(set1_epi32)((int)factor));
}

// Each step multiplies neighbouring numbers by two weights and adds the products:
//
//     1 2 3 4 5 6 7 8   -->   12 34 56 78   -->   1234 5678   -->   12345678
SIMD_INLINE u64_vector digits_to_numbers(byte_vector even, byte_vector odd) {
    native_vector weights_10_1 = X86(set1_epi16)(10 | 1 << 8);
    native_vector two_digits =
        X86(packus_epi16)(X86(maddubs_epi16)((native_vector)even, weights_10_1),
                          X86(maddubs_epi16)((native_vector)odd, weights_10_1));
    native_vector four_digits = X86(maddubs_epi16)(two_digits, X86(set1_epi16)(100 | 1 << 8));
    u64_vector eight_digits =
        (u64_vector)X86(madd_epi16)(four_digits, X86(set1_epi32)(10000 | 1 << 16));
    return multiply_low_halves(eight_digits, 100000000) + (eight_digits >> 32);
}

SIMD_INLINE void compare_exchange_32(vector *low, vector *high) {
    native_vector a = (native_vector)*low;
    native_vector b = (native_vector)*high;
    *low = (vector)X86(min_epu32)(a, b);
    *high = (vector)X86(max_epu32)(a, b);
}

#endif
