// The portable SIMD operations that the inner loops of the solver and the parser use.
//
// The build compiles those loops once for each code path, and defines one of SIMD_PLAIN, SIMD_128,
// SIMD_AVX2 and SIMD_AVX512 to say which. It compiles the solver's loops both with KEY_BITS=32 and
// with KEY_BITS=64. Each instruction set has one header that defines the operations declared here.
#ifndef LIB_SIMD_SIMD_H
#define LIB_SIMD_SIMD_H

#include "lib/base/compiler.h"
#include "lib/base/cpu.h"

// TARGET is the function attribute that lets the compiler use this code path's instructions.
#if defined(SIMD_AVX512)
#define TARGET TARGET_AVX512
#define VECTOR_BYTES 64
#define INSTRUCTION_SET_HEADER "lib/simd/avx512.h"
#elif defined(SIMD_AVX2)
#define TARGET TARGET_AVX2
#define VECTOR_BYTES 32
#define INSTRUCTION_SET_HEADER "lib/simd/avx2.h"
#elif defined(SIMD_128)
#define TARGET TARGET_128
#define VECTOR_BYTES 16
#define INSTRUCTION_SET_HEADER "lib/simd/128.h"
#else
#define TARGET
#define VECTOR_BYTES 16
#define INSTRUCTION_SET_HEADER "lib/simd/plain.h"
#endif

// Marks a helper of an inner loop. The helper is compiled for this code path and always inlined.
#define SIMD_INLINE ALWAYS_INLINE TARGET

// Unrolls the next loop completely, so that the arrays that it indexes can stay in registers. A
// sanitizer build does not unroll, because it would gain nothing and take minutes to compile.
#if defined(ENIGMATIC_SANITIZED)
#define UNROLLED
#elif defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 32")
#endif

// A key is an input value as the solver stores it, in 32 or 64 bits.
#if KEY_BITS == 32
typedef uint32_t key;
typedef int32_t signed_key;
#else
typedef uint64_t key;
typedef int64_t signed_key;
#endif

// These vector types need no alignment. C's operators work on them lane by lane. A comparison gives
// all ones in the lanes where it is true, and zero in the others.
#define VECTOR_OF(type) type __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias))
typedef VECTOR_OF(key) vector;
typedef VECTOR_OF(signed_key) signed_vector;
typedef VECTOR_OF(uint64_t) u64_vector;
typedef VECTOR_OF(int64_t) i64_vector;
typedef VECTOR_OF(uint8_t) byte_vector;
typedef VECTOR_OF(int8_t) signed_byte_vector;

enum {
    LANES = VECTOR_BYTES / sizeof(key),
    U64_LANES = VECTOR_BYTES / sizeof(uint64_t),
    // A segment is 128 bits of a vector. Most byte shuffles cannot move a byte to another segment.
    SEGMENT_BYTES = 16,
    SEGMENT_COUNT = VECTOR_BYTES / SEGMENT_BYTES,
    // A stride is 64 bytes of text, so that a uint64_t has one bit for each byte.
    STRIDE_BYTES = 64,
    VECTORS_PER_STRIDE = STRIDE_BYTES / VECTOR_BYTES
};

// ---- Operations for the solver

SIMD_INLINE bool is_zero(u64_vector lanes);

// In each lane, puts the smaller of the two keys in `low` and the larger in `high`.
SIMD_INLINE void compare_exchange(vector *low, vector *high);

// Writes the keys that are at most `pivot` starting at `front`, and the other keys ending just
// before `back`. Returns how many keys went to the front. It may overwrite a whole vector at each
// end.
//
//     7 2 9 4, pivot 5   --->   2 4 ? ? . . . ? ? 7 9
SIMD_INLINE size_t partition_lanes(vector keys, key pivot, key *front, key *back);

// ---- Operations for the parser. The plain code path has no vector parser.

#ifndef SIMD_PLAIN
// Returns 0 in each byte that is a digit or ASCII white space, and non-zero in the other bytes.
SIMD_INLINE byte_vector invalid_bytes(byte_vector text);

// Returns a mask with a bit set for each white space in the stride that follows a digit. The text
// must hold only digits and white space.
SIMD_INLINE uint64_t token_end_mask(const char *stride);

// Writes `base` plus the index of each set bit, in ascending order. At most 32 bits may be set. It
// may write 32 entries even if fewer bits are set.
SIMD_INLINE void write_set_bit_indices(uint64_t bits, int16_t base, int16_t *out);

// Loads the digits of as many tokens as a vector has 64-bit lanes. Each token fills one segment,
// padded with leading zeros, and the tokens go to `even` and `odd` alternately. Each token must end
// at most 16 bytes after the previous one, and ends[-1] is the end of the token before the first.
// It may read up to 128 bytes past the end of a token.
SIMD_INLINE void load_short_tokens(const char *text, const int16_t *ends, byte_vector *even,
                                   byte_vector *odd);

// Converts segments of digits to numbers. The result holds the first number of `even`, the first of
// `odd`, the second of `even`, and so on.
SIMD_INLINE u64_vector digits_to_numbers(byte_vector even, byte_vector odd);

// Multiplies the low 32 bits of each 64-bit lane by `factor`, giving 64-bit products.
SIMD_INLINE u64_vector multiply_low_halves(u64_vector lanes, uint32_t factor);

// Unless an instruction set defines the first four parser operations itself, parsing.h builds them
// from these simpler ones:
//
//     load_segments(addresses)       loads one segment from each address
//     saturating_subtract(a, b)      gives a - b, or 0 where b is larger
//     table_lookup(table, indices)   looks up the low four bits of each index within its
//                                    segment; an index above 127 gives 0
//     byte_sign_mask(stride)         gathers the top bit of each byte; the first byte gives bit 0
//     lowest_bit_index(bits, base)   gives `base` plus the index of the lowest set bit, or an
//                                    unspecified number if no bit is set
#endif

#include "lib/simd/lanes.h"

#include INSTRUCTION_SET_HEADER

#ifndef SIMD_PLAIN
#include "lib/simd/parsing.h"
#endif

#endif
