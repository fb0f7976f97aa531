// Checks the reference formula and the public functions against known answers, and against
// exhaustive search.
#include "support.h"

#include "lib/search/search.h"

enum {
    SMALL_LIMIT = 7, // A small multiset has at most this many values, and no larger value.
    MAX_N = 40
};

static uint64_t grundy_of(enig_game game, const uint64_t *values, size_t n) {
    uint64_t grundy = 0;
    assert_ok(enig_grundy(game, values, n, 1, &grundy));
    return grundy;
}

// These answers come from the unofficial write-up of the problem.
TEST(the_six_known_examples_are_solved) {
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1, 2, 3)), 0);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1, 2, 3, 4)), 4);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1)), 1);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1000000000)), 0);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(1, 1, 1, 1)), 4);
    assert_int_equal(grundy_of(ENIG_GAME_ENIGMATIC, ARRAY(6, 10, 9, 2, 8, 6, 5, 4)), 0);
}

static void compare_grundy_values(enig_search *search, const nim_game *game, const uint64_t *sorted,
                                  size_t n) {
    uint64_t expected = 0;
    assert_ok(enig_search_grundy(search, sorted, n, &expected));
    position normal = make_position((game_rules){game, ENIG_NORMAL}, sorted, n);
    assert_int_equal(enig_nim_sum(&normal).grundy, expected);
    assert_int_equal(grundy_of(game->id, sorted, n), expected);

    assert_ok(enig_search_misere_grundy(search, sorted, n, &expected));
    position misere = make_position((game_rules){game, ENIG_MISERE}, sorted, n);
    uint64_t misere_grundy = 0;
    assert_ok(enig_misere_grundy(game->id, sorted, n, 1, &misere_grundy));
    assert_int_equal(misere_grundy, expected);
    assert_int_equal(reference_grundy(misere), expected);
    assert_int_equal(enig_nim_sum(&misere).grundy, enig_nim_sum(&normal).grundy);
}

static void compare_winners(enig_search *search, game_rules rules, const uint64_t *sorted,
                            size_t n) {
    bool expected = false;
    bool wins = false;
    assert_ok(enig_search_wins(search, rules.convention, sorted, n, &expected));
    assert_ok(enig_wins(rules.game->id, rules.convention, sorted, n, 1, &wins));
    assert_int_equal(wins, expected);
    assert_int_equal(position_wins(make_position(rules, sorted, n)), expected);
}

// The search and the formula list the winning moves in the same order, from the lowest column up.
static void compare_winning_moves(enig_search *search, game_rules rules, const uint64_t *sorted,
                                  size_t n) {
    enig_game game = rules.game->id;
    enig_move expected[MAX_N];
    size_t expected_count = 0;
    assert_ok(enig_search_winning_moves(search, game, rules.convention, sorted, n, expected, MAX_N,
                                        &expected_count));
    assert_in_range(expected_count, 0, n);

    enig_move moves[MAX_N];
    size_t count = 0;
    assert_ok(enig_winning_moves(game, rules.convention, sorted, n, moves, MAX_N, &count));
    assert_int_equal(count, expected_count);
    assert_memory_equal(moves, expected, count * sizeof *moves);
    if (count == 0)
        return;

    enig_move best = {0};
    assert_ok(enig_best_move(game, rules.convention, sorted, n, 1, &best));
    assert_memory_equal(&best, &expected[0], sizeof best);
}

static void compare_with_search(enig_search *search, game_rules rules, const uint64_t *sorted,
                                size_t n) {
    compare_grundy_values(search, rules.game, sorted, n);
    compare_winners(search, rules, sorted, n);
    compare_winning_moves(search, rules, sorted, n);
}

TEST(formula_agrees_with_search_on_every_small_multiset) {
    FOR_ALL_RULES(rules) {
        enig_search *search = NULL;
        size_t positions = 0;
        assert_ok(enig_search_new(enig_rules(rules.game->id), NULL, &search));
        for (size_t n = 0; n <= SMALL_LIMIT; n++) {
            uint64_t sorted[SMALL_LIMIT] = {0};
            do {
                compare_with_search(search, rules, sorted, n);
                positions++;
            } while (next_multiset(sorted, n, SMALL_LIMIT));
        }
        assert_int_equal(positions, 6435);
        enig_search_free(search);
    }
}

// The small multisets have neither long runs of equal values nor large values.
TEST(formula_agrees_with_search_on_long_and_on_tall_positions) {
    static const struct {
        size_t n;
        uint64_t max;
    } families[] = {{9, 1}, {9, 4}, {17, 3}, {MAX_N, 2}, {1, 300}, {2, 40}, {3, 18}};
    FOR_ALL_RULES(rules) {
        enig_search *search = NULL;
        assert_ok(enig_search_new(enig_rules(rules.game->id), NULL, &search));
        for (size_t i = 0; i < COUNT_OF(families); i++) {
            uint64_t sorted[MAX_N] = {0};
            do
                compare_with_search(search, rules, sorted, families[i].n);
            while (next_multiset(sorted, families[i].n, families[i].max));
        }
        enig_search_free(search);
    }
}

// The unofficial write-up applies the staircase formula to the Enigmatic game.
TEST(the_staircase_formula_names_the_wrong_winner_799_times) {
    size_t positions = 0;
    size_t wrong_winners = 0;
    for (size_t n = 1; n <= SMALL_LIMIT; n++) {
        uint64_t sorted[SMALL_LIMIT] = {1, 1, 1, 1, 1, 1, 1};
        do {
            positions++;
            bool wins = grundy_of(ENIG_GAME_ENIGMATIC, sorted, n) != 0;
            bool staircase_wins = grundy_of(ENIG_GAME_STAIRCASE, sorted, n) != 0;
            wrong_winners += wins != staircase_wins;
        } while (next_multiset(sorted, n, SMALL_LIMIT));
    }
    assert_int_equal(positions, 3431);
    assert_int_equal(wrong_winners, 799);
}

// [first, end) is a sorted array. Tries every way to put values in front of it that keep it sorted
// and add up to `remaining_sum`, and counts the losing positions.
static size_t count_losing_positions(uint64_t *first, uint64_t *end, uint64_t remaining_sum) {
    if (remaining_sum == 0)
        return !position_wins(make_position(DEFAULT_RULES, first, (size_t)(end - first)));
    size_t losing = 0;
    for (uint64_t value = 1; value <= remaining_sum && (first == end || value <= *first); value++) {
        first[-1] = value;
        losing += count_losing_positions(first - 1, end, remaining_sum - value);
    }
    return losing;
}

TEST(counts_of_losing_positions_by_sum_match_oeis_a048833) {
    // From the OEIS Foundation, https://oeis.org/A048833, CC BY-SA 4.0.
    static const size_t terms[] = {1,   1,   2,   4,   6,   10,  16,   31,   43,   68,  98,
                                   153, 213, 317, 443, 704, 971, 1415, 1975, 2818, 3865};
    uint64_t buffer[40];
    uint64_t *end = buffer + COUNT_OF(buffer);
    // A position with an odd sum is always winning, so the sequence lists only the even sums.
    for (size_t sum = 0; sum <= 40; sum++)
        assert_int_equal(count_losing_positions(end, end, sum), sum % 2 ? 0 : terms[sum / 2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_six_known_examples_are_solved),
        cmocka_unit_test(formula_agrees_with_search_on_every_small_multiset),
        cmocka_unit_test(formula_agrees_with_search_on_long_and_on_tall_positions),
        cmocka_unit_test(the_staircase_formula_names_the_wrong_winner_799_times),
        cmocka_unit_test(counts_of_losing_positions_by_sum_match_oeis_a048833)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
