// What the unit tests share.
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/compiler.h"
#include "base/cpu.h"
#include "game/game.h"
#include "judge/random.h"
#include "text/token.h"

#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define ARRAY(...) (const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__}))
#define assert_ok(call) assert_int_equal(call, ENIG_OK)

static const game_choice all_rules[] = {{ENIG_GAME_ENIGMATIC, ENIG_NORMAL},
                                        {ENIG_GAME_ENIGMATIC, ENIG_MISERE},
                                        {ENIG_GAME_STAIRCASE, ENIG_NORMAL},
                                        {ENIG_GAME_STAIRCASE, ENIG_MISERE}};
#define FOR_ALL_RULES(rules)                                                                       \
    for (const game_choice *(rules) = all_rules; (rules) < all_rules + COUNT_OF(all_rules);        \
         (rules)++)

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

// Lets CTest report a skip, not a pass, for a path that this processor lacks.
static inline void require_wanted_path(void) {
    const char *wanted = getenv("ENIGMATIC_CPU");
    if (wanted && strcmp(wanted, enig_cpu_names[enig_cpu_path()]) != 0)
        exit(77);
}

static inline span span_of(const char *text) {
    return (span){text, strlen(text)};
}

static inline int ascending(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

#endif
