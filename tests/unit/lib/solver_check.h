// Helpers that generate cases, and compare the tuned solver with the reference formula on every
// code path that this machine supports.
#ifndef TESTS_SOLVER_CHECK_H
#define TESTS_SOLVER_CHECK_H

#include "support.h"

#include "lib/solver/small.h"
#include "lib/solver/solver.h"

enum { MAX_CASE_SIZE = (1 << 20) + 1 };

// The current case, in input order and in ascending order.
static uint64_t values[MAX_CASE_SIZE + READ_AHEAD_VALUES];
static uint64_t sorted[MAX_CASE_SIZE];

static rng generator = {1};

typedef struct {
    uint64_t grundy;
    bool has_move;
    enig_move move;
} answers;

static inline answers reference_answers(game_rules rules, const uint64_t *ascending_values,
                                        size_t n) {
    position current = make_position(rules, ascending_values, n);
    answers result = {.grundy = reference_grundy(current)};
    result.has_move = reference_best_move(current, &result.move);
    return result;
}

static inline tuned_solver *new_solver(game_rules rules, cpu_path path, unsigned threads) {
    tuned_solver *result =
        enig_tuned_new(tuned_game_for(rules.game->id), rules.convention, path, threads);
    assert_non_null(result);
    return result;
}

// Asks who wins first, because a shortcut may leave work undone that the other queries must then
// finish.
static inline void assert_answers(tuned_solver *solver, answers expected) {
    answers actual = {0};
    bool wins = false;
    assert_true(enig_tuned_wins(solver, &wins));
    assert_int_equal(wins, expected.grundy != 0);
    assert_true(enig_tuned_best_move(solver, &actual.move, &actual.has_move));
    assert_int_equal(actual.has_move, expected.has_move);
    assert_memory_equal(&actual.move, &expected.move, sizeof actual.move);
    assert_true(enig_tuned_grundy(solver, &actual.grundy));
    assert_int_equal(actual.grundy, expected.grundy);
}

// A sanitizer makes the solver ten times slower, so a sanitizer build tests each large case on only
// one code path, and rotates through the paths.
static inline bool should_test_path(cpu_path path, size_t n) {
#ifdef ENIGMATIC_SANITIZED
    static unsigned call_count;
    call_count += path == CPU_PLAIN;
    return n <= MAX_SMALL_CASE || call_count % (enig_cpu_path() + 1) == path;
#else
    (void)path;
    (void)n;
    return true;
#endif
}

// Compares the answers for the current case. The solvers are reused between calls, so that the
// tests also catch state left over from an earlier case.
static inline void assert_matches_reference(game_rules rules, size_t n, unsigned threads) {
    static tuned_solver *cached_solvers[MAX_GAMES][2][CPU_PATH_COUNT][2];
    if (!tuned_game_for(rules.game->id))
        return;
    answers expected = reference_answers(rules, sorted, n);
    FOR_ALL_PATHS(path) {
        if (!should_test_path(path, n))
            continue;
        tuned_solver **solver =
            &cached_solvers[rules.game->id][rules.convention][path][threads - 1];
        if (!*solver)
            *solver = new_solver(rules, path, threads);
        assert_true(enig_tuned_load(*solver, values, n));
        assert_answers(*solver, expected);
    }
}

// Checks three cases: `values` unchanged, then adjusted to be losing, and then adjusted to the
// Grundy value 2, which no shortcut can tell from 0. A large case is checked under only one set of
// rules, and successive calls rotate through the rules.
static inline void check_case(size_t n, unsigned threads) {
    static game_rules current_rules;
    if (current_rules.game)
        current_rules = next_rules(current_rules);
    if (!current_rules.game)
        current_rules = DEFAULT_RULES;
    memcpy(sorted, values, n * sizeof *values);
    enig_sort(sorted, n);
    FOR_ALL_RULES(rules) {
        if (n < 10000 ||
            (rules.game == current_rules.game && rules.convention == current_rules.convention))
            assert_matches_reference(rules, n, threads);
    }
    for (uint64_t grundy = 0; grundy <= 2 && n > 1 && sorted[0] > 0; grundy += 2) {
        assert_true(adjust_to_grundy(current_rules.game, sorted, n, UINT64_MAX, grundy));
        memcpy(values, sorted, n * sizeof *values);
        shuffle(&generator, values, n);
        assert_matches_reference(current_rules, n, threads);
    }
}

// Returns a random number below 2^bits.
static inline uint64_t random_of_bits(unsigned bits) {
    return bits == 0 ? 0 : random_bits(&generator) >> (64 - bits);
}

typedef enum {
    UNIFORM,
    SKEWED,        // small values are much more likely than large ones
    FEW_DISTINCT,  // up to 2,000 different values
    CLUSTERS,      // up to 2,000 clusters of 16 consecutive values
    NESTED,        // mostly two consecutive values, with outliers at every distance
    FEW_THEN_MANY, // FEW_DISTINCT in the first half, and UNIFORM in the second
    DISTRIBUTION_COUNT
} distribution;

// Sets the first n `values` to `base` plus a random number below 2^bits.
static inline void fill_values(size_t n, distribution kind, uint64_t base, unsigned bits) {
    uint64_t pool[2000] = {0};
    uint64_t max_pool_size = COUNT_OF(pool) >> random_below(&generator, 10);
    uint64_t pool_size = 1 + random_below(&generator, max_pool_size);
    for (size_t i = 0; i < pool_size; i++)
        pool[i] = random_of_bits(bits);
    for (size_t i = 0; i < n; i++) {
        uint64_t from_pool = pool[random_below(&generator, pool_size)];
        uint64_t uniform = random_of_bits(bits);
        uint64_t skewed = uniform >> random_below(&generator, MAX(bits, 1));
        const uint64_t candidates[DISTRIBUTION_COUNT] = {
            [UNIFORM] = uniform,
            [SKEWED] = skewed,
            [FEW_DISTINCT] = from_pool,
            [CLUSTERS] = from_pool ^ uniform % 16,
            [NESTED] = pool[0] ^ (i % 50 ? uniform % 2 : skewed),
            [FEW_THEN_MANY] = i < n / 2 ? from_pool : uniform};
        values[i] = base + candidates[kind];
    }
}

#endif
