// What the unit tests share.
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "lib/base/compiler.h"
#include "lib/base/cpu.h"
#include "lib/base/sort.h"
#include "testdata/random.h"
#include "testdata/steering/steering.h"
#include "util/arena.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define ARRAY(...) (const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__}))
#define assert_ok(call) assert_int_equal(call, ENIG_OK)
#define assert_has(text, part) assert_true(holds(text, part, true))
#define assert_lacks(text, part) assert_false(holds(text, part, false))

static inline bool holds(const char *text, const char *part, bool expected) {
    bool does = strstr(text, part) != NULL;
    if (does != expected)
        print_error("looked for \"%s\" in:\n%s\n", part, text);
    return does;
}

#define FOR_ALL_RULES(rules)                                                                       \
    for (game_rules rules = MAIN_RULES; (rules).game; (rules) = rules_after(rules))
#define FOR_ALL_PATHS(path) for (cpu_path path = CPU_PLAIN; (path) <= enig_cpu_path(); (path)++)
#define MAIN_RULES ((game_rules){enig_games[0], ENIG_NORMAL})

static inline game_rules rules_after(game_rules rules) {
    if (rules.convention == ENIG_NORMAL)
        return (game_rules){rules.game, ENIG_MISERE};
    return (game_rules){enig_games[rules.game->id + 1], ENIG_NORMAL};
}

static inline bool plain_best_move(position at, enig_move *move) {
    cut best = enig_nim_best_cut(&at);
    if (best.cells > 0)
        *move = at.game->move_of(&at, best);
    return best.cells > 0;
}

static inline uint64_t plain_grundy(position at) {
    return enig_nim_grundy(&at);
}

// Steps an ascending array, which starts with all its values least, through every multiset of its
// size. False after the last.
static inline bool next_multiset(uint64_t *sorted, size_t n, uint64_t max) {
    size_t rising = n;
    while (rising > 0 && sorted[rising - 1] == max)
        rising--;
    if (rising == 0)
        return false;
    sorted[rising - 1]++;
    for (size_t i = rising; i < n; i++)
        sorted[i] = sorted[rising - 1];
    return true;
}

enum { GUARDED_BYTES = 1 << 18 }; // a whole number of pages everywhere

// GUARDED_BYTES bytes, with pages that cannot be read on either side.
static inline void *guarded_buffer(void) {
    char *all =
        mmap(NULL, (size_t)3 * GUARDED_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(all + GUARDED_BYTES, GUARDED_BYTES, PROT_READ | PROT_WRITE), 0);
    return all + GUARDED_BYTES;
}

static inline int ascending(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

#endif
