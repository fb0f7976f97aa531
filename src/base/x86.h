// For a file that the build compiles once for each size of vector, which VECTOR_BITS names.
#ifndef BASE_X86_H
#define BASE_X86_H

#include "base/compiler.h"
#include "base/cpu.h"

#define JOIN(a, b, c, d) a##b##c##d
#define NAME(a, b, c, d) JOIN(a, b, c, d)
#define X86(operation) NAME(_mm, VECTOR_BITS, _, operation)

#if VECTOR_BITS > 128 && defined(HAVE_X86_PATHS)
#include <immintrin.h>
#if VECTOR_BITS == 512
#define TARGET TARGET_AVX512
#else
#define TARGET TARGET_AVX2
#endif
#define X86_BITS VECTOR_BITS
typedef NAME(__m, VECTOR_BITS, i, ) native;
#else
#define TARGET
#define X86_BITS 0
#endif

#define STEP ALWAYS_INLINE TARGET

#if X86_BITS
typedef uint64_t wide_vector __attribute__((vector_size(sizeof(native))));

STEP bool is_zero(wide_vector of) {
#if X86_BITS == 512
    return _mm512_test_epi64_mask((native)of, (native)of) == 0;
#else
    return _mm256_testz_si256((native)of, (native)of);
#endif
}
#endif

#endif
