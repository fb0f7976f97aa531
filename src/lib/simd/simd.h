// The vector operations that the tuned code is written in. The build compiles that code once for
// each CPU path, which SIMD_PLAIN, SIMD_128, SIMD_AVX2 or SIMD_AVX512 names, and the solver's part
// once more for each KEY_BITS. A CPU is one file that defines the operations declared here.
#ifndef LIB_SIMD_SIMD_H
#define LIB_SIMD_SIMD_H

#include "lib/base/compiler.h"
#include "lib/base/cpu.h"

#if defined(SIMD_AVX512)
#define TARGET TARGET_AVX512
#define VECTOR_BYTES 64
#define CPU_FILE "lib/simd/avx512.h"
#elif defined(SIMD_AVX2)
#define TARGET TARGET_AVX2
#define VECTOR_BYTES 32
#define CPU_FILE "lib/simd/avx2.h"
#elif defined(SIMD_128)
#define TARGET TARGET_128
#define VECTOR_BYTES 16
#define CPU_FILE "lib/simd/128.h"
#else
#define TARGET
#define VECTOR_BYTES 16
#define CPU_FILE "lib/simd/plain.h"
#endif

// A piece of an inner loop: compiled for this CPU, and always inlined.
#define STEP ALWAYS_INLINE TARGET

// Unrolls the next loop in full, so that the arrays that it indexes can live in registers. Under a
// sanitizer that gains nothing, and takes minutes to compile.
#if defined(ENIGMATIC_SANITIZED)
#define UNROLLED
#elif defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 32")
#endif

// A key is a value as the solver keeps it.
#if KEY_BITS == 32
typedef uint32_t key;
typedef int32_t signed_key;
#else
typedef uint64_t key;
typedef int64_t signed_key;
#endif

// These may lie anywhere in memory. C's operators work on them lane by lane, and a comparison gives
// all ones in the lanes where it holds.
#define VECTOR_OF(type) type __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias))
typedef VECTOR_OF(key) vector;
typedef VECTOR_OF(signed_key) signed_vector;
typedef VECTOR_OF(uint64_t) words;
typedef VECTOR_OF(int64_t) signed_words;
typedef VECTOR_OF(uint8_t) bytes;
typedef VECTOR_OF(int8_t) signed_bytes;

enum {
    LANES = VECTOR_BYTES / sizeof(key),
    STRING_LIST = VECTOR_BYTES / sizeof(uint64_t),
    PIECE = 16, // bytes; most byte shuffles keep within a piece
    PIECES = VECTOR_BYTES / PIECE,
    STRIDE = 64, // bytes of text, so that a word has a bit for each
    STRIDE_VECTORS = STRIDE / VECTOR_BYTES
};

// ---- For the solver

STEP bool is_zero(words of);

// In each lane, gives `low` the smaller of the two keys and `high` the larger.
STEP void order_lanes(vector *low, vector *high);

// Writes the keys up to `pivot` from `front` on, and the others so that they end at `back`. Returns
// how many went to the front. It may overwrite a whole vector at each end.
//
//     7 2 9 4, pivot 5   --->   2 4 ? ? . . . ? ? 7 9
STEP size_t split_lanes(vector keys, key pivot, key *front, key *back);

// ---- For the parser, which the plain path does without

#ifndef SIMD_PLAIN
// 0 for a digit or ASCII white space.
STEP bytes strangeness(bytes text);

// A bit for each space of a stride that follows a digit. The text must have nothing strange.
STEP uint64_t token_ends(const char *stride);

// Writes `base` plus the place of each set bit, ascending. Up to 32 bits are set, and it may write
// 32 entries however few they are.
STEP void list_bits(uint64_t bits, int16_t base, int16_t *out);

// The digits of WORDS tokens, a piece for each, with zeros in front. No token ends more than a
// piece after the last, and that one's end is ends[-1]. It may read 128 bytes on from an end.
STEP void load_short_tokens(const char *text, const int16_t *ends, bytes *even, bytes *odd);

// The values of such pieces: the first of `even`, the first of `odd`, the second of `even`, ...
STEP words join_digits(bytes even, bytes odd);

// The low 32 bits of each word, times `factor`.
STEP words multiply_low_halves(words of, uint32_t factor);

// text.h builds the first four of those from these, or else the CPU has them itself:
//
//     load_pieces(from)         a piece from each address
//     subtract_or_zero(a, b)    a - b, or 0 where b is larger
//     look_up(table, bytes)     by the low four bits, within each piece; a byte above 127 gets 0
//     top_bits(stride)          the top bit of each byte, the first lowest
//     lowest_bit(bits, base)    `base` plus its place; anything if there is none
#endif

#include "lib/simd/lanes.h"

#include CPU_FILE

#ifndef SIMD_PLAIN
#include "lib/simd/parsing.h"
#endif

#endif
