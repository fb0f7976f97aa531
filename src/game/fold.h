// Nim heaps, and the loop that adds up those of a sorted run of values. The solver needs that loop
// vectorised, so it is compiled around each game's own formula, for each CPU path and key width.
#ifndef GAME_FOLD_H
#define GAME_FOLD_H

#include "base/compiler.h"
#include "base/cpu.h"

#include <stddef.h>

// `copies` heaps of one size; possibly none.
typedef struct {
    uint64_t size, copies;
} heap;

typedef struct {
    uint64_t grundy;    // the xor of all heaps
    uint64_t big_heaps; // how many hold 2 or more
    uint64_t size_bits; // the or of all sizes, even those that have no copy
} nim_sum;

// Equal heaps cancel in pairs.
#define ADD_HEAPS(type, sum, size, copies)                                                         \
    ((sum).grundy ^= (type)(size) & -((type)(copies)&1),                                           \
     (sum).big_heaps += (type)(copies) & -(type)((type)(size) > 1),                                \
     (sum).size_bits |= (type)(size))

ALWAYS_INLINE void add_heaps(nim_sum *sum, heap more) {
    ADD_HEAPS(uint64_t, *sum, more.size, more.copies);
}

// The heaps of ascending keys, whose left neighbours are `below`. The first has rank `rank`, which
// must fit a key. If `brief`, only the Grundy value is worked out.
typedef void run_fold(const void *keys, const void *below, size_t count, size_t rank, bool brief,
                      nim_sum *total);

enum { NARROW, WIDE, WIDTHS }; // keys of 32 bits, and of 64

typedef struct {
    run_fold *on[CPU_PATHS][WIDTHS];
} fold_table;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and attributes
#define DEFINE_FOLD(name, target, key, heaps)                                                      \
    ALWAYS_INLINE target nim_sum name##_loop(const key *keys, const key *below, size_t count,      \
                                             key rank) {                                           \
        struct {                                                                                   \
            key grundy, big_heaps, size_bits;                                                      \
        } sum = {0, 0, 0};                                                                         \
        ONE_VECTOR_A_TURN for (size_t i = 0; i < count; i++) {                                     \
            heap here = heaps(rank--, keys[i], below[i]);                                          \
            ADD_HEAPS(key, sum, here.size, here.copies);                                           \
        }                                                                                          \
        return (nim_sum){sum.grundy, sum.big_heaps, sum.size_bits};                                \
    }                                                                                              \
    target static void name(const void *keys, const void *below, size_t count, size_t rank,        \
                            bool brief, nim_sum *total) {                                          \
        if (brief)                                                                                 \
            total->grundy = name##_loop(keys, below, count, (key)rank).grundy;                     \
        else                                                                                       \
            *total = name##_loop(keys, below, count, (key)rank);                                   \
    }
#define DEFINE_PATH(path, target, heaps)                                                           \
    DEFINE_FOLD(path##_narrow, target, uint32_t, heaps)                                            \
    DEFINE_FOLD(path##_wide, target, uint64_t, heaps)
// NOLINTEND(bugprone-macro-parentheses)

#ifdef HAVE_X86_PATHS
#define DEFINE_FOLDS(name, heaps)                                                                  \
    DEFINE_PATH(portable, , heaps)                                                                 \
    DEFINE_PATH(avx2, TARGET_AVX2, heaps)                                                          \
    DEFINE_PATH(avx512, TARGET_AVX512, heaps)                                                      \
    static const fold_table name = {{{portable_narrow, portable_wide},                             \
                                     {avx2_narrow, avx2_wide},                                     \
                                     {avx512_narrow, avx512_wide}}}
#else
#define DEFINE_FOLDS(name, heaps)                                                                  \
    DEFINE_PATH(portable, , heaps)                                                                 \
    static const fold_table name = {{{portable_narrow, portable_wide}}}
#endif

#endif
