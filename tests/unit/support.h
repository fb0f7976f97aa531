// Macros and helpers that all unit tests share, on top of cmocka.
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

// cmocka.h needs these four headers first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "lib/base/compiler.h"
#include "lib/base/cpu.h"
#include "lib/base/sort.h"
#include "testdata/adjust/adjust.h"
#include "testdata/random.h"
#include "util/arena.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// ---- Tests and assertions

#define TEST(name) static void name(__attribute__((unused)) void **state)

// Expands to two arguments: an array of the given values, and its length.
#define ARRAY(...) (const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__}))

#define assert_ok(call) assert_int_equal(call, ENIG_OK)
#define assert_has(text, substring) assert_true(contains_or_report(text, substring, true))
#define assert_lacks(text, substring) assert_false(contains_or_report(text, substring, false))

// Returns whether `text` contains `substring`, and prints both if the result is not as `expected`.
static inline bool contains_or_report(const char *text, const char *substring, bool expected) {
    bool found = strstr(text, substring) != NULL;
    if (found != expected)
        print_error("%s \"%s\" in:\n%s\n", found ? "did not expect" : "expected", substring, text);
    return found;
}

// ---- Loops over games, code paths and positions

// The Enigmatic game in normal play.
#define DEFAULT_RULES ((game_rules){enig_games[0], ENIG_NORMAL})

// Loops over every game, in normal and in misère play.
#define FOR_ALL_RULES(rules)                                                                       \
    for (game_rules rules = DEFAULT_RULES; (rules).game; (rules) = next_rules(rules))

// Loops over every code path that this CPU supports.
#define FOR_ALL_PATHS(path) for (cpu_path path = CPU_PLAIN; (path) <= enig_cpu_path(); (path)++)

// Returns the next rules of FOR_ALL_RULES. After the last rules, the game is NULL.
static inline game_rules next_rules(game_rules rules) {
    if (rules.convention == ENIG_NORMAL)
        return (game_rules){rules.game, ENIG_MISERE};
    return (game_rules){enig_games[rules.game->id + 1], ENIG_NORMAL};
}

// Advances `sorted` to the next ascending array of values up to `max`, in lexicographic order.
// Returns false if it was already the last one. Starting from all zeros visits every multiset.
static inline bool next_multiset(uint64_t *sorted, size_t n, uint64_t max) {
    size_t below_max = n; // the number of values that are less than `max`
    while (below_max > 0 && sorted[below_max - 1] == max)
        below_max--;
    if (below_max == 0)
        return false;
    sorted[below_max - 1]++;
    for (size_t i = below_max; i < n; i++)
        sorted[i] = sorted[below_max - 1];
    return true;
}

// ---- Expected answers, from the reference formula

// Returns false if the game is over.
static inline bool reference_best_move(position pos, enig_move *move) {
    cut best = enig_nim_best_cut(&pos);
    if (best.cells > 0)
        *move = pos.game->cut_to_move(&pos, best);
    return best.cells > 0;
}

static inline uint64_t reference_grundy(position pos) {
    return enig_nim_grundy(&pos);
}

// ---- Arrays

enum { GUARDED_BYTES = 1 << 18 }; // a multiple of every common page size

// Returns GUARDED_BYTES of memory between PROT_NONE pages, so that an access past either end raises
// SIGSEGV. The memory is never unmapped.
static inline void *guarded_buffer(void) {
    char *mapping =
        mmap(NULL, (size_t)3 * GUARDED_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *buffer = mapping + GUARDED_BYTES;
    assert_int_equal(mprotect(buffer, GUARDED_BYTES, PROT_READ | PROT_WRITE), 0);
    return buffer;
}

// The qsort() comparator for uint64_t.
static inline int compare_uint64(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

#endif
