// What we ask of gcc and clang beyond ISO C.
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))
// Keeps the optimiser from merging what comes before with what comes after, and so reordering them.
#define FORGET(variable) __asm__("" : "+r"(variable))
#define UNLIKELY(condition) __builtin_expect((condition), 0)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#if !defined(UNROLL) && defined(__clang__) // a sanitized build defines it as nothing
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLL _Pragma("clang loop unroll(full)")
#elif !defined(UNROLL)
#define UNROLL _Pragma("GCC unroll 32")
#endif
#define UNROLLED(i, count) UNROLL for (size_t i = 0; (i) != (count); (i)++)
// Compiles the next statement twice, with `constant` as 0 and as 1, and runs the one for `flag`.
#define SPECIALISED(constant, flag)                                                                \
    UNROLLED(constant, 2)                                                                          \
        if ((constant) == (flag))

// For a loop that is often short, where clang would leave up to four vectors' worth to scalar code.
#ifdef __clang__
#define ONE_VECTOR_A_TURN _Pragma("clang loop interleave_count(1)")
#else
#define ONE_VECTOR_A_TURN
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

// How many binary digits x has; 0 has none.
ALWAYS_INLINE unsigned bit_length(uint64_t x) {
    return x ? 64 - (unsigned)__builtin_clzll(x) : 0;
}

#endif
