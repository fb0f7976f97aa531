// The tuned solver against the plain formula, on every CPU path that this machine has.
#include "support.h"

#include "base/team.h"
#include "rank/histogram.h"
#include "rank/small.h"
#include "rank/solver.h"

enum { LARGEST = (1 << 20) + 1 };

static uint64_t values[LARGEST + READ_AHEAD_VALUES], sorted[LARGEST];
static rng generator = {1};

typedef struct {
    uint64_t grundy;
    bool has_move;
    enig_move move;
} answers;

static answers plain_answers(game_rules rules, const uint64_t *ascending_values, size_t n) {
    position at = position_of(rules, ascending_values, n);
    answers plain = {.grundy = plain_grundy(at)};
    plain.has_move = plain_best_move(at, &plain.move);
    return plain;
}

static rank_solver *new_solver(game_rules rules, cpu_path path, unsigned threads) {
    rank_solver *made =
        enig_rank_new(tuned_game_for(rules.game->id), rules.convention, path, threads);
    assert_non_null(made);
    return made;
}

// The verdict comes first, since it may leave work undone that the other questions must finish.
static void assert_answers(rank_solver *solver, answers expected) {
    answers got = {0};
    bool wins = false;
    assert_true(enig_rank_wins(solver, &wins));
    assert_int_equal(wins, expected.grundy != 0);
    assert_true(enig_rank_best_move(solver, &got.move, &got.has_move));
    assert_int_equal(got.has_move, expected.has_move);
    assert_memory_equal(&got.move, &expected.move, sizeof got.move);
    assert_true(enig_rank_grundy(solver, &got.grundy));
    assert_int_equal(got.grundy, expected.grundy);
}

// A sanitizer makes the solver ten times slower, so under one the paths share out the large
// cases.
static bool is_turn_of(cpu_path path, size_t n) {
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
static void assert_agrees(game_rules rules, size_t n, unsigned threads) {
    static rank_solver *kept[MOST_GAMES][2][CPU_PATHS][2];
    if (!tuned_game_for(rules.game->id))
        return;
    answers expected = plain_answers(rules, sorted, n);
    FOR_ALL_PATHS(path) {
        if (!is_turn_of(path, n))
            continue;
        rank_solver **solver = &kept[rules.game->id][rules.convention][path][threads - 1];
        if (!*solver)
            *solver = new_solver(rules, path, threads);
        assert_true(enig_rank_load(*solver, values, n));
        assert_answers(*solver, expected);
    }
}

// Checks `values` as they are, then made losing, then with a Grundy value that only the last step
// of a verdict can tell from 0. Large arrays take the rules in turn.
static void check(size_t n, unsigned threads) {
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

static uint64_t bits_of(unsigned bits) {
    return bits == 0 ? 0 : random_bits(&generator) >> (64 - bits);
}

typedef enum { UNIFORM, SKEWED, FEW_DISTINCT, CLUSTERS, NESTED, FEW_THEN_MANY, SPREADS } spread;

static void fill(size_t n, spread kind, uint64_t base, unsigned bits) {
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

TEST(the_sort_agrees_with_qsort) {
    for (int round = 0; round < 200; round++) {
        size_t n = (size_t)bits_of((unsigned)random_below(&generator, 14));
        fill(n, (spread)random_below(&generator, SPREADS), 0,
             (unsigned)random_below(&generator, 65));
        memcpy(sorted, values, n * sizeof *values);
        enig_sort(sorted, n);
        qsort(values, n, sizeof *values, ascending);
        assert_memory_equal(sorted, values, n * sizeof *values);
    }
}

TEST(every_small_size) {
    static const unsigned widths[] = {0, 1, 3, 16, 31, 32, 33, 64};
    for (size_t n = 0; n <= 260; n++) {
        for (size_t i = 0; i < COUNT_OF(widths); i++) {
            fill(n, UNIFORM, 0, widths[i]);
            check(n, 1);
        }
    }
}

TEST(every_small_multiset) {
    for (size_t n = 0; n <= 6; n++) {
        memset(sorted, 0, n * sizeof *sorted);
        do {
            memcpy(values, sorted, n * sizeof *values);
            reverse(values, n);
            FOR_ALL_RULES(rules)
                assert_agrees(rules, n, 1);
        } while (next_multiset(sorted, n, 6));
    }
}

TEST(one_solver_takes_position_after_position_in_any_pieces) {
    FOR_ALL_RULES(rules) {
        enig_solver *solver = NULL;
        assert_ok(enig_solver_new(rules.game->id, rules.convention, 1, &solver));
        for (unsigned round = 0; round < 36; round++) {
            size_t n = (size_t)bits_of(round / 2 + 1);
            fill(n, (spread)(round % SPREADS), 0, round % 5 ? 30 : 34);
            for (size_t done = 0; done < n;) {
                size_t piece = (size_t)bits_of(1 + (unsigned)random_below(&generator, 18));
                piece = MIN(piece, n - done);
                assert_ok(enig_solver_add(solver, values + done, piece));
                done += piece;
            }
            enig_sort(values, n);
            uint64_t grundy = 0;
            assert_ok(enig_solver_grundy(solver, &grundy));
            assert_int_equal(grundy, plain_grundy(position_of(rules, values, n)));
            assert_int_equal(enig_solver_add(solver, values, 1), ENIG_BAD_ARGUMENT);
            enig_solver_reset(solver);
        }
        enig_solver_free(solver);
    }
}

TEST(seeded_sizes_and_spreads) {
    for (int round = 0; round < 300; round++) {
        size_t n = (size_t)bits_of((unsigned)random_below(&generator, 18));
        unsigned widest = round % 2 ? 33 : 65;
        fill(n, (spread)random_below(&generator, SPREADS),
             1 + bits_of((unsigned)random_below(&generator, widest)),
             (unsigned)random_below(&generator, widest));
        check(n, 1);
    }
}

TEST(one_bucket_at_the_edge_of_each_method) {
    static const size_t edges[] = {SMALL_CASE, HISTOGRAM_SLOTS, (size_t)3 * DENSE_RANGE,
                                   LEAF_BYTES / 8, LEAF_BYTES / 4};
    static const unsigned widths[] = {14, 15, 22, 31};
    for (size_t i = 0; i < COUNT_OF(edges) * COUNT_OF(widths); i++) {
        unsigned bits = widths[i / COUNT_OF(edges)];
        for (size_t edge = edges[i % COUNT_OF(edges)], n = edge; n <= edge + 1; n++) {
            fill(n, n % 2 ? CLUSTERS : UNIFORM, UINT64_C(1) << 31, bits);
            check(n, 1);
            fill(n, i % 2 ? CLUSTERS : UNIFORM, UINT64_C(1) << 63, bits + (unsigned)i % 3 * 11);
            check(n, 1);
        }
    }
}

TEST(bins_that_overflow_a_little) {
    for (size_t extra = 10; extra < 80; extra += 3) {
        fill(5000, UNIFORM, 1, 30);
        for (size_t i = 0; i < extra; i++)
            values[i] = (i % 2 ? 1 : 1 << 30) + bits_of(8);
        check(5000, 1);
    }
}

// Up to several times round the table of cells.
TEST(bins_that_overflow_by_far) {
    for (size_t extra = 80; extra < 400; extra += 7) {
        fill(9000, UNIFORM, 1, 30);
        for (size_t i = 0; i < extra; i++)
            values[i] = (extra % 2 ? 1 : 1 << 30) + bits_of(8);
        check(9000, 1);
    }
}

TEST(even_buckets_between_lumpy_ones) {
    for (unsigned stretch = 20; stretch < 30; stretch += 3) {
        fill(1 << 19, UNIFORM, 1, 30);
        for (size_t i = 0; i < 1 << 19; i++)
            values[i] |= values[i] >> stretch & 1 ? 0x7fff0 : 0;
        check(1 << 19, 1);
    }
}

TEST(one_value_abounds_at_the_bottom_the_middle_or_the_top) {
    for (unsigned round = 0; round < 12; round++) {
        unsigned bits = round % 2 ? 32 : 64;
        uint64_t largest = UINT64_MAX >> (64 - bits);
        fill(200000, UNIFORM, 0, bits);
        for (size_t i = 0; i < 200000; i++)
            if (i % (round < 6 ? 3 : 500) > 0)
                values[i] = largest - largest / 2 * (round % 3);
        check(200000, 1);
    }
}

// Small values lie where pivots are drawn from; then each halving of the range parts off only a
// few.
TEST(samples_that_mislead) {
    for (size_t n = 300; n <= LARGEST / 4; n *= 3) {
        for (size_t i = 0; i < n; i++)
            values[i] = i < n / 8 || i > n - n / 8 ? bits_of(32) : i;
        check(n, 1);
        for (size_t i = 0; i < n; i++)
            values[i] = (UINT64_C(1) << random_below(&generator, 64)) + bits_of(2);
        check(n, 1);
    }
}

TEST(values_at_the_edges_of_the_buckets) {
    for (size_t n = 1 << 10; n <= LARGEST; n *= 4) {
        for (size_t i = 0; i < n; i++)
            values[i] = (bits_of(9) << random_below(&generator, i % 2 ? 24 : 56)) +
                        random_below(&generator, 5) - 2;
        check(n, 1);
    }
}

TEST(sizes_at_which_the_scale_changes) {
    for (size_t edge = 1 << 14; edge < LARGEST; edge *= 2) {
        for (size_t n = edge - 1; n <= edge; n++) {
            fill(n, edge % 3 == 1 ? UNIFORM : SKEWED, 0, 32);
            check(n, 1);
        }
    }
}

// The size that is expected sets the team, whatever the real size and the machine are.
static rank_solver *solver_expecting(game_rules rules, uint64_t expected, unsigned threads) {
    rank_solver *solver = new_solver(rules, enig_cpu_path(), threads);
    unsigned team_size = 0;
    assert_true(enig_rank_enlist(solver, expected, &team_size));
    assert_int_equal(team_size, threads);
    return solver;
}

enum { PARTS = 8, SHARED = 1 << 19 };

static void add_a_part(void *solver, unsigned member) {
    enig_rank_add_as(solver, member, values + (size_t)member * (SHARED / PARTS), SHARED / PARTS);
}

TEST(threads_give_the_same_answers) {
    for (spread kind = UNIFORM; kind < SPREADS; kind++) {
        size_t n = (1 << 19) + kind;
        fill(n, kind, kind == UNIFORM, kind % 3 == 1 ? 64 : 30);
        game_rules rules = {enig_games[kind % 2], ENIG_NORMAL};
        rank_solver *solver = solver_expecting(rules, 40000000, PARTS);
        enig_team_run(PARTS, add_a_part, solver);
        memcpy(sorted, values, SHARED * sizeof *values);
        enig_sort(sorted, SHARED);
        assert_answers(solver, plain_answers(rules, sorted, SHARED));
        enig_rank_free(solver);
        check(n, 2);
    }
}

TEST(few_distinct_values_at_the_limits_of_the_histogram) {
    for (uint64_t kinds = HISTOGRAM_VALUES - 1; kinds <= HISTOGRAM_VALUES + 2; kinds++) {
        size_t n = 1 << 19;
        for (size_t i = 0; i < n; i++)
            values[i] =
                (i < n - 3 ? random_below(&generator, kinds - 2) : kinds - (n - i) % 3) * 1000003;
        check(n, 1 + kinds % 2);
    }
}

TEST(one_or_two_positive_values_among_many_zeros) {
    for (size_t n = 33; n <= LARGEST; n *= 26) {
        for (uint64_t last = 0; last < 4; last++) {
            memset(values, 0, n * sizeof *values);
            values[0] = 1000000000 + last / 2;
            values[n - 1] = last % 2 * 1000000000;
            check(n, 1);
        }
    }
}

// Nearly all in one bucket, at each level.
TEST(buckets_are_partitioned_again) {
    for (unsigned round = 0; round < 4; round++) {
        fill(1 << 18, round % 2 ? NESTED : UNIFORM, UINT64_C(1) << 31, 23);
        values[0] = 1;
        values[1] = round < 2 ? UINT32_MAX : UINT64_MAX;
        check(1 << 18, 1);
    }
}

TEST(many_members_may_add_to_one_case) {
    for (unsigned round = 0; round < 4 * SPREADS; round++) {
        game_rules rules = {enig_games[round / SPREADS % 2], ENIG_NORMAL};
        rank_solver *solver = solver_expecting(rules, 30000000, 7);
        fill(100000, (spread)(round % SPREADS), 0, round % 4 ? 32 : 40);
        for (unsigned part = 0; part < 10; part++)
            assert_true(enig_rank_add_as(solver, (part + round) % (2 + round % 6),
                                         values + (size_t)10000 * part, 10000));
        enig_sort(values, 100000);
        assert_answers(solver, plain_answers(rules, values, 100000));
        enig_rank_free(solver);
    }
}

// In misere play an odd number of heaps of 1 is lost, though their xor is not 0.
TEST(a_case_may_be_far_smaller_than_expected) {
    FOR_ALL_RULES(rules) {
        for (uint64_t round = 0; round < 16 && tuned_game_for(rules.game->id); round++) {
            uint64_t value = round % 4;
            size_t n = round / 4 % 2;
            rank_solver *solver = solver_expecting(rules, round < 8 ? 10000 : 1000000, 1);
            assert_true(enig_rank_add(solver, &value, n));
            assert_answers(solver, plain_answers(rules, &value, n));
            enig_rank_free(solver);
        }
    }
}

// Misere play turns on whether no heap, one heap or more hold 2, wherever they lie.
TEST(large_cases_with_few_big_heaps) {
    for (unsigned round = 0; round < 24; round++) {
        size_t n = (round % 2 ? 70000 : 300) + round / 2 % 2;
        uint64_t value = 0;
        for (size_t i = 0; i < n; i++) {
            value += random_below(&generator, 2);
            value += random_below(&generator, n) < round / 4 ? 2 + bits_of(3) : 0;
            sorted[i] = value;
            values[n - 1 - i] = value;
        }
        FOR_ALL_RULES(rules)
            assert_agrees(rules, n, 1);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sort_agrees_with_qsort),
        cmocka_unit_test(every_small_size),
        cmocka_unit_test(every_small_multiset),
        cmocka_unit_test(one_solver_takes_position_after_position_in_any_pieces),
        cmocka_unit_test(seeded_sizes_and_spreads),
        cmocka_unit_test(one_bucket_at_the_edge_of_each_method),
        cmocka_unit_test(bins_that_overflow_a_little),
        cmocka_unit_test(bins_that_overflow_by_far),
        cmocka_unit_test(even_buckets_between_lumpy_ones),
        cmocka_unit_test(one_value_abounds_at_the_bottom_the_middle_or_the_top),
        cmocka_unit_test(samples_that_mislead),
        cmocka_unit_test(values_at_the_edges_of_the_buckets),
        cmocka_unit_test(sizes_at_which_the_scale_changes),
        cmocka_unit_test(few_distinct_values_at_the_limits_of_the_histogram),
        cmocka_unit_test(one_or_two_positive_values_among_many_zeros),
        cmocka_unit_test(threads_give_the_same_answers),
        cmocka_unit_test(large_cases_with_few_big_heaps),
        cmocka_unit_test(buckets_are_partitioned_again),
        cmocka_unit_test(many_members_may_add_to_one_case),
        cmocka_unit_test(a_case_may_be_far_smaller_than_expected)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
