// The formulas against known answers, and against exhaustive play.
#include "support.h"

#include "lib/search/search.h"

enum { MOST = 7, LONGEST = 40 };

static uint64_t grundy_of(enig_game game, const uint64_t *values, size_t n) {
    uint64_t grundy = 0;
    assert_ok(enig_grundy(game, values, n, 1, &grundy));
    return grundy;
}

TEST(the_six_examples) {
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1, 2, 3)), 0);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1, 2, 3, 4)), 4);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1)), 1);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1000000000)), 0);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1, 1, 1, 1)), 4);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(6, 10, 9, 2, 8, 6, 5, 4)), 0);
}

static void compare_best_move(game_rules rules, const uint64_t *sorted, size_t n,
                              const enig_move *winning, size_t count) {
    enig_move best = {0};
    if (count == 0)
        return;
    assert_ok(enig_best_move(rules.game->id, rules.convention, sorted, n, 1, &best));
    assert_memory_equal(&best, &winning[0], sizeof best);
}

static void compare_with_search(enig_search *search, game_rules rules, const uint64_t *sorted,
                                size_t n) {
    uint64_t grundy = 0;
    bool searched = false, wins = false;
    position at = position_of(rules, sorted, n);
    assert_ok(enig_search_grundy(search, sorted, n, &grundy));
    assert_int_equal(enig_nim_sum(&at).grundy, grundy);
    assert_int_equal(grundy_of(rules.game->id, sorted, n), grundy);
    assert_ok(enig_search_wins(search, rules.convention, sorted, n, &searched));
    assert_ok(enig_wins(rules.game->id, rules.convention, sorted, n, 1, &wins));
    assert_int_equal(wins, searched);
    assert_int_equal(position_wins(at), searched);
    uint64_t misere = 0;
    assert_ok(enig_search_misere_grundy(search, sorted, n, &grundy));
    assert_ok(enig_misere_grundy(rules.game->id, sorted, n, 1, &misere));
    assert_int_equal(misere, grundy);
    assert_int_equal(plain_grundy(position_of((game_rules){rules.game, ENIG_MISERE}, sorted, n)),
                     grundy);

    enig_move tried[LONGEST], derived[LONGEST];
    size_t tried_count = 0, derived_count = 0;
    assert_ok(enig_search_winning_moves(search, rules.game->id, rules.convention, sorted, n, tried,
                                        LONGEST, &tried_count));
    assert_ok(enig_winning_moves(rules.game->id, rules.convention, sorted, n, derived, LONGEST,
                                 &derived_count));
    assert_int_equal(derived_count, tried_count);
    assert_in_range(tried_count, 0, n);
    assert_memory_equal(derived, tried, tried_count * sizeof *tried); // both list the lowest first
    compare_best_move(rules, sorted, n, tried, tried_count);
}

TEST(formula_agrees_with_search_on_every_small_multiset) {
    FOR_ALL_RULES(rules) {
        enig_search *search = NULL;
        size_t positions = 0;
        assert_ok(enig_search_new(enig_rules(rules.game->id), NULL, &search));
        for (size_t n = 0; n <= MOST; n++) {
            uint64_t sorted[MOST] = {0};
            do {
                compare_with_search(search, rules, sorted, n);
                positions++;
            } while (next_multiset(sorted, n, MOST));
        }
        assert_int_equal(positions, 6435);
        enig_search_free(search);
    }
}

// Many equal values, and tall columns, which the small multisets lack.
TEST(formula_agrees_with_search_on_long_and_on_tall_positions) {
    static const struct {
        size_t n;
        uint64_t max;
    } families[] = {{9, 1}, {9, 4}, {17, 3}, {LONGEST, 2}, {1, 300}, {2, 40}, {3, 18}};
    FOR_ALL_RULES(rules) {
        enig_search *search = NULL;
        assert_ok(enig_search_new(enig_rules(rules.game->id), NULL, &search));
        for (size_t i = 0; i < COUNT_OF(families); i++) {
            uint64_t sorted[LONGEST] = {0};
            do
                compare_with_search(search, rules, sorted, families[i].n);
            while (next_multiset(sorted, families[i].n, families[i].max));
        }
        enig_search_free(search);
    }
}

TEST(the_staircase_formula_names_the_wrong_winner_799_times) {
    size_t positions = 0, wrong = 0;
    for (size_t n = 1; n <= MOST; n++) {
        uint64_t sorted[MOST] = {1, 1, 1, 1, 1, 1, 1};
        do {
            positions++;
            wrong += !grundy_of(ENIG_GAME_ENIGMATIC, sorted, n) !=
                     !grundy_of(ENIG_GAME_STAIRCASE, sorted, n);
        } while (next_multiset(sorted, n, MOST));
    }
    assert_int_equal(positions, 3431);
    assert_int_equal(wrong, 799);
}

// The values from `first` to `end` ascend; this puts smaller ones before them, which sum to `rest`.
static size_t count_losing(uint64_t *first, uint64_t *end, uint64_t rest) {
    if (rest == 0)
        return !position_wins(position_of(MAIN_RULES, first, (size_t)(end - first)));
    size_t losing = 0;
    for (uint64_t value = 1; value <= rest && (first == end || value <= *first); value++) {
        first[-1] = value;
        losing += count_losing(first - 1, end, rest - value);
    }
    return losing;
}

TEST(losing_positions_by_sum_are_oeis_a048833) {
    // From the OEIS Foundation, https://oeis.org/A048833, CC BY-SA 4.0.
    static const size_t terms[] = {1,   1,   2,   4,   6,   10,  16,   31,   43,   68,  98,
                                   153, 213, 317, 443, 704, 971, 1415, 1975, 2818, 3865};
    uint64_t buffer[40], *end = buffer + COUNT_OF(buffer);
    for (size_t sum = 0; sum <= 40; sum++)
        assert_int_equal(count_losing(end, end, sum), sum % 2 ? 0 : terms[sum / 2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_six_examples),
        cmocka_unit_test(formula_agrees_with_search_on_every_small_multiset),
        cmocka_unit_test(formula_agrees_with_search_on_long_and_on_tall_positions),
        cmocka_unit_test(the_staircase_formula_names_the_wrong_winner_799_times),
        cmocka_unit_test(losing_positions_by_sum_are_oeis_a048833)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
