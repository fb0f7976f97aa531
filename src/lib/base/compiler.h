// Wrappers for the gcc and clang extensions that the project uses, and a few common helpers.
#ifndef LIB_BASE_COMPILER_H
#define LIB_BASE_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The size of a cache line in bytes. It is also the size of the largest SIMD vector.
enum { CACHE_LINE_BYTES = 64 };

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#define ALWAYS_INLINE static inline __attribute__((always_inline))

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_index, first_argument_index)                                            \
    __attribute__((format(gnu_printf, format_index, first_argument_index)))
#else
#define PRINTF_LIKE(format_index, first_argument_index)                                            \
    __attribute__((format(printf, format_index, first_argument_index)))
#endif

// Returns the number of binary digits in x, or 0 if x is 0.
static inline unsigned bit_length(uint64_t x) {
    return x ? 64 - (unsigned)__builtin_clzll(x) : 0;
}

#endif
