// The tuned kernel against the plain formula, on the CPU path that ENIGMATIC_CPU allows.
#include "support.h"

#include "judge/steer.h"
#include "rank/census.h"
#include "rank/reduce.h"
#include "rank/tally.h"

enum { LARGEST = (1 << 20) + 1 };

static uint64_t values[LARGEST], sorted[LARGEST];
static dice luck = {1};

static void assert_agrees(tally *solver, size_t n, nim_sum plain) {
    uint64_t answer = 0;
    assert_true(enig_tally_array(solver, values, n, WANT_GRUNDY, &answer));
    assert_int_equal(answer, plain.grundy);
    for (enig_convention convention = ENIG_NORMAL; convention <= ENIG_MISERE; convention++) {
        assert_true(enig_tally_array(solver, values, n, winner_goal(convention), &answer));
        assert_int_equal(answer, enig_nim_wins(plain, convention));
    }
}

// Checks `values` as they are, then made losing, then with a Grundy value that only the last step
// of a verdict can tell from 0.
static void check(size_t n, unsigned threads) {
    tally *solver = enig_tally_new(threads);
    memcpy(sorted, values, n * sizeof *values);
    enig_sort(sorted, n);
    position at = position_of(all_rules[0], sorted, n);
    assert_agrees(solver, n, enig_nim_sum(at));
    for (uint64_t grundy = 0; grundy <= 2 && n > 1 && sorted[0] > 0; grundy += 2) {
        assert_true(steer(ENIG_GAME_ENIGMATIC, sorted, n, UINT64_MAX, grundy));
        memcpy(values, sorted, n * sizeof *values);
        shuffle(&luck, values, n);
        assert_agrees(solver, n, enig_nim_sum(at));
    }
    enig_tally_free(solver);
}

static uint64_t random_bits(unsigned bits) {
    return bits == 0 ? 0 : roll(&luck) >> (64 - bits);
}

typedef enum { UNIFORM, SKEWED, FEW_DISTINCT, CLUSTERS, NESTED, FEW_THEN_MANY, SPREADS } spread;

static void fill(size_t n, spread kind, uint64_t base, unsigned bits) {
    uint64_t pool[2000] = {0},
             kinds = 1 + roll_below(&luck, COUNT_OF(pool) >> roll_below(&luck, 10));
    for (size_t i = 0; i < kinds; i++)
        pool[i] = random_bits(bits);
    for (size_t i = 0; i < n; i++) {
        uint64_t pick = pool[roll_below(&luck, kinds)], any = random_bits(bits);
        uint64_t small = any >> roll_below(&luck, MAX(bits, 1));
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
        size_t n = (size_t)random_bits((unsigned)roll_below(&luck, 14));
        fill(n, (spread)roll_below(&luck, SPREADS), 0, (unsigned)roll_below(&luck, 65));
        memcpy(sorted, values, n * sizeof *values);
        enig_sort(sorted, n);
        qsort(values, n, sizeof *values, ascending);
        assert_memory_equal(sorted, values, n * sizeof *values);
    }
}

TEST(every_small_size) {
    static const unsigned widths[] = {0, 1, 3, 16, 31, 32, 33, 64};
    for (size_t n = 0; n <= 4 * FEW + 2; n++) {
        for (size_t i = 0; i < COUNT_OF(widths); i++) {
            fill(n, UNIFORM, 0, widths[i]);
            check(n, 1);
        }
    }
}

TEST(every_small_multiset) {
    tally *solver = enig_tally_new(1);
    for (size_t n = 0; n <= 7; n++) {
        memset(values, 0, n * sizeof *values);
        do
            assert_agrees(solver, n, enig_nim_sum(position_of(all_rules[0], values, n)));
        while (next_multiset(values, n, 7));
    }
    enig_tally_free(solver);
}

TEST(the_public_functions_leave_an_array_of_any_size_alone) {
    FOR_ALL_RULES(rules) {
        for (size_t n = (1 << 13) - 1; n <= 1 << 13; n++) {
            uint64_t grundy = 0;
            bool wins = false;
            fill(n, UNIFORM, 1, 30);
            assert_ok(enig_wins(rules->game, rules->convention, values, n, 2, &wins));
            memcpy(sorted, values, n * sizeof *values);
            assert_ok(enig_grundy(rules->game, values, n, 2, &grundy));
            assert_memory_equal(values, sorted, n * sizeof *values);
            enig_sort(sorted, n);
            assert_int_equal(grundy, enig_nim_sum(position_of(*rules, sorted, n)).grundy);
            assert_int_equal(wins, grundy != 0);
        }
    }
}

TEST(seeded_sizes_and_spreads) {
    for (int round = 0; round < 300; round++) {
        size_t n = (size_t)random_bits((unsigned)roll_below(&luck, 18));
        unsigned widest = round % 2 ? 33 : 65;
        fill(n, (spread)roll_below(&luck, SPREADS),
             1 + random_bits((unsigned)roll_below(&luck, widest)),
             (unsigned)roll_below(&luck, widest));
        check(n, 1);
    }
}

// A high base and few bits put every value in one pile.
TEST(one_pile_at_the_edge_of_each_method) {
    static const size_t edges[] = {FEW,
                                   CHUNK_PAYLOAD / 8,
                                   CHUNK_PAYLOAD / 4,
                                   (size_t)COLUMN_LOAD * COLUMN_LANES,
                                   1 << DIGIT_BITS,
                                   1 << (COUNTING_BITS - 1),
                                   (size_t)COLUMN_LOAD * MAX_COLUMNS,
                                   SORTING_LIMIT};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        for (size_t n = edges[i] - 1; n <= edges[i] + 1; n++) {
            for (unsigned bits = COUNTING_BITS; bits <= COUNTING_BITS + 1; bits++) {
                fill(n, bits % 2 ? CLUSTERS : UNIFORM, UINT64_C(1) << 31, bits);
                check(n, 1);
                fill(n, UNIFORM, UINT64_C(1) << 31, bits + 5);
                check(n, 1);
                fill(n, UNIFORM, UINT64_C(1) << 63, bits + 24); // a split leaves 32 bits, or 33
                check(n, 1);
            }
        }
    }
}

TEST(columns_that_are_just_full) {
    for (size_t height = COLUMN_HEIGHT - 1; height <= COLUMN_HEIGHT + 2; height++) {
        size_t n = 0;
        for (uint64_t column = 0; column < 32; column += 2)
            for (size_t i = 0; i < height; i++)
                values[n++] = (UINT64_C(1) << 31) + (column << 16) + random_bits(12);
        check(n, 1);
    }
}

TEST(values_at_the_edges_of_the_piles) {
    for (size_t n = 1 << 10; n <= LARGEST; n *= 4) {
        for (size_t i = 0; i < n; i++)
            values[i] =
                (random_bits(9) << roll_below(&luck, i % 2 ? 24 : 56)) + roll_below(&luck, 5) - 2;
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

TEST(threads_give_the_same_answers) {
    for (spread kind = UNIFORM; kind < SPREADS; kind++) {
        size_t n = (1 << 19) + kind;
        fill(n, kind, kind == UNIFORM, kind % 3 == 1 ? 64 : 30);
        check(n, 2 + kind);
    }
}

TEST(few_distinct_values_at_the_limits_of_the_census) {
    for (uint64_t kinds = CENSUS_KINDS - 1; kinds <= CENSUS_KINDS + 2; kinds++) {
        size_t n = 1 << 19;
        for (size_t i = 0; i < n; i++)
            values[i] = (i < n - 3 ? roll_below(&luck, kinds - 2) : kinds - (n - i) % 3) * 1000003;
        check(n, 1 + kinds % 2);
    }
}

TEST(one_or_two_positive_values_among_many_zeros) {
    for (size_t n = FEW + 1; n <= LARGEST; n *= 26) {
        for (uint64_t last = 0; last < 4; last++) {
            memset(values, 0, n * sizeof *values);
            values[0] = 1000000000 + last / 2;
            values[n - 1] = last % 2 * 1000000000;
            check(n, 1);
        }
    }
}

// One pile, at each size at which it is split more ways.
TEST(splits_of_every_width) {
    for (size_t n = 1 << 18; n < LARGEST; n *= 2) {
        fill(n, UNIFORM, UINT64_C(1) << 31, 23);
        check(n - 1, 1);
        check(n, 1);
    }
}

// The expected size decides the scale and the team, whatever the real size is.
TEST(many_members_may_add_to_one_case) {
    tally *solver = enig_tally_new(3);
    for (unsigned round = 0; round < 5 * SPREADS; round++) {
        spread kind = (spread)(round % SPREADS);
        assert_int_equal(enig_tally_begin(solver, UINT64_C(12500000) << round % 5), 3);
        fill(100000, kind, 0, round % 4 ? 32 : 40);
        for (size_t part = 0; part < 10; part++)
            assert_true(enig_tally_add(solver, (unsigned)part % 3, values + 10000 * part, 10000));
        uint64_t grundy = 0;
        assert_true(enig_tally_finish(solver, WANT_GRUNDY, &grundy));
        enig_sort(values, 100000);
        assert_int_equal(grundy, enig_nim_sum(position_of(all_rules[0], values, 100000)).grundy);
    }
    enig_tally_free(solver);
}

int main(int argc, char **argv) {
    require_wanted_path();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sort_agrees_with_qsort),
        cmocka_unit_test(every_small_size),
        cmocka_unit_test(every_small_multiset),
        cmocka_unit_test(the_public_functions_leave_an_array_of_any_size_alone),
        cmocka_unit_test(seeded_sizes_and_spreads),
        cmocka_unit_test(one_pile_at_the_edge_of_each_method),
        cmocka_unit_test(columns_that_are_just_full),
        cmocka_unit_test(values_at_the_edges_of_the_piles),
        cmocka_unit_test(sizes_at_which_the_scale_changes),
        cmocka_unit_test(few_distinct_values_at_the_limits_of_the_census),
        cmocka_unit_test(one_or_two_positive_values_among_many_zeros),
        cmocka_unit_test(threads_give_the_same_answers),
        cmocka_unit_test(splits_of_every_width),
        cmocka_unit_test(many_members_may_add_to_one_case)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
