// What x86 does alike at every size of vector. The including file defines the type `native`, and
// X86(), which gives the name of an intrinsic for it.
#ifndef LIB_SIMD_X86_H
#define LIB_SIMD_X86_H

STEP bytes subtract_or_zero(bytes a, bytes b) {
    return (bytes)X86(subs_epu8)((native)a, (native)b);
}

STEP bytes look_up(bytes table, bytes indices) {
    return (bytes)X86(shuffle_epi8)((native)table, (native)indices);
}

STEP words multiply_low_halves(words of, uint32_t factor) {
    return (words)X86(mul_epu32)((native)of, X86(set1_epi32)((int)factor));
}

// Each step multiplies neighbours by two weights and adds them:
//
//     1 2 3 4 5 6 7 8   -->   12 34 56 78   -->   1234 5678   -->   12345678
STEP words join_digits(bytes even, bytes odd) {
    native ten_and_one = X86(set1_epi16)(10 | 1 << 8);
    native twos = X86(packus_epi16)(X86(maddubs_epi16)((native)even, ten_and_one),
                                    X86(maddubs_epi16)((native)odd, ten_and_one));
    native fours = X86(maddubs_epi16)(twos, X86(set1_epi16)(100 | 1 << 8));
    words eights = (words)X86(madd_epi16)(fours, X86(set1_epi32)(10000 | 1 << 16));
    return multiply_low_halves(eights, 100000000) + (eights >> 32);
}

STEP void order_32_bit_lanes(vector *low, vector *high) {
    native a = (native)*low;
    native b = (native)*high;
    *low = (vector)X86(min_epu32)(a, b);
    *high = (vector)X86(max_epu32)(a, b);
}

#endif
