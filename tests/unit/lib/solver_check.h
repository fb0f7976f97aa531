// Holds the tuned solver to the plain formula, on every CPU path that this machine has.
#ifndef TESTS_SOLVER_CHECK_H
#define TESTS_SOLVER_CHECK_H

#include "support.h"

#include "lib/solver/small.h"
#include "lib/solver/solver.h"

enum { LARGEST = (1 << 20) + 1 };

static uint64_t values[LARGEST + READ_AHEAD_VALUES], sorted[LARGEST];
static rng generator = {1};

typedef struct {
    uint64_t grundy;
    bool has_move;
    enig_move move;
} answers;

static inline answers plain_answers(game_rules rules, const uint64_t *ascending_values, size_t n) {
    position at = position_of(rules, ascending_values, n);
    answers plain = {.grundy = plain_grundy(at)};
    plain.has_move = plain_best_move(at, &plain.move);
    return plain;
}

static inline tuned_solver *new_solver(game_rules rules, cpu_path path, unsigned threads) {
    tuned_solver *made =
        enig_tuned_new(tuned_game_for(rules.game->id), rules.convention, path, threads);
    assert_non_null(made);
    return made;
}

// The verdict comes first, since it may leave work undone that the other questions must finish.
static inline void assert_answers(tuned_solver *solver, answers expected) {
    answers got = {0};
    bool wins = false;
    assert_true(enig_tuned_wins(solver, &wins));
    assert_int_equal(wins, expected.grundy != 0);
    assert_true(enig_tuned_best_move(solver, &got.move, &got.has_move));
    assert_int_equal(got.has_move, expected.has_move);
    assert_memory_equal(&got.move, &expected.move, sizeof got.move);
    assert_true(enig_tuned_grundy(solver, &got.grundy));
    assert_int_equal(got.grundy, expected.grundy);
}

// A sanitizer makes the solver ten times slower, so under one the paths share out the large cases.
static inline bool is_turn_of(cpu_path path, size_t n) {
#ifdef ENIGMATIC_SANITIZED
    static unsigned turn;
    turn += path == CPU_PLAIN;
    return n <= SMALL_CASE || turn % (enig_cpu_path() + 1) == path;
#else
    (void)path;
    (void)n;
    return true;
#endif
}

// Solvers are kept, so that each case also meets what the last one left behind.
static inline void assert_agrees(game_rules rules, size_t n, unsigned threads) {
    static tuned_solver *kept[MAX_GAMES][2][CPU_PATH_COUNT][2];
    if (!tuned_game_for(rules.game->id))
        return;
    answers expected = plain_answers(rules, sorted, n);
    FOR_ALL_PATHS(path) {
        if (!is_turn_of(path, n))
            continue;
        tuned_solver **solver = &kept[rules.game->id][rules.convention][path][threads - 1];
        if (!*solver)
            *solver = new_solver(rules, path, threads);
        assert_true(enig_tuned_load(*solver, values, n));
        assert_answers(*solver, expected);
    }
}

// Checks `values` as they are, then made losing, then with a Grundy value that only the last step
// of a verdict can tell from 0. Large arrays take the rules in turn.
static inline void check(size_t n, unsigned threads) {
    static game_rules turn;
    if (turn.game)
        turn = rules_after(turn);
    if (!turn.game)
        turn = MAIN_RULES;
    memcpy(sorted, values, n * sizeof *values);
    enig_sort(sorted, n);
    FOR_ALL_RULES(rules) {
        if (n < 10000 || (rules.game == turn.game && rules.convention == turn.convention))
            assert_agrees(rules, n, threads);
    }
    for (uint64_t grundy = 0; grundy <= 2 && n > 1 && sorted[0] > 0; grundy += 2) {
        assert_true(steer_to_grundy(turn.game, sorted, n, UINT64_MAX, grundy));
        memcpy(values, sorted, n * sizeof *values);
        shuffle(&generator, values, n);
        assert_agrees(turn, n, threads);
    }
}

static inline uint64_t bits_of(unsigned bits) {
    return bits == 0 ? 0 : random_bits(&generator) >> (64 - bits);
}

typedef enum { UNIFORM, SKEWED, FEW_DISTINCT, CLUSTERS, NESTED, FEW_THEN_MANY, SPREADS } spread;

static inline void fill(size_t n, spread kind, uint64_t base, unsigned bits) {
    uint64_t pool[2000] = {0},
             kinds = 1 + random_below(&generator, COUNT_OF(pool) >> random_below(&generator, 10));
    for (size_t i = 0; i < kinds; i++)
        pool[i] = bits_of(bits);
    for (size_t i = 0; i < n; i++) {
        uint64_t pick = pool[random_below(&generator, kinds)], any = bits_of(bits);
        uint64_t small = any >> random_below(&generator, MAX(bits, 1));
        const uint64_t by_kind[SPREADS] = {any,
                                           small,
                                           pick,
                                           pick ^ any % 16,
                                           pool[0] ^ (i % 50 ? any % 2 : small),
                                           i < n / 2 ? pick : any};
        values[i] = base + by_kind[kind];
    }
}

#endif
