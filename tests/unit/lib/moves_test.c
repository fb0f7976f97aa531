// Checking and playing moves, and the perfect opponent.
#include "support.h"

enum { MOST = 4, HIGHEST = 4, CODES = 1 << 12 };

// Any other game is held to its literal moves by formula_test.c.
static bool is_stated_here(enig_game game) {
    return game == ENIG_GAME_ENIGMATIC || game == ENIG_GAME_STAIRCASE;
}

// The statement of either game, word for word, on an ascending array. False if it forbids the move.
static bool play_literally(enig_game game, const uint64_t *sorted, size_t n, enig_move move,
                           uint64_t *after) {
    uint64_t chosen = 0, lowered = 0;
    for (size_t i = 0; i < n; i++) {
        bool picked = sorted[i] == move.high && chosen < move.count;
        chosen += picked;
        if (game == ENIG_GAME_ENIGMATIC)
            after[i] = sorted[i] - (picked || (sorted[i] >= move.low && sorted[i] < move.high));
        else
            after[i] = picked ? move.low : sorted[i];
        if (after[i] > sorted[i] || (i > 0 && after[i] < after[i - 1]))
            return false;
        lowered += after[i] < sorted[i];
    }
    bool well_formed = game == ENIG_GAME_ENIGMATIC ? move.low >= 1 : move.count == 1;
    return well_formed && move.low <= move.high && chosen == move.count && lowered > 0;
}

// Every spelling of every move, and as many that are none.
static enig_move move_numbered(unsigned number) {
    return (enig_move){number % 7, number / 7 % 7, number / 49};
}

enum { MOVE_NUMBERS = 7 * 7 * (MOST + 2) };

static void check_every_spelling(enig_game game, const uint64_t *sorted, size_t n) {
    for (unsigned number = 0; number < MOVE_NUMBERS; number++) {
        uint64_t expected[MOST], values[MOST];
        enig_move move = move_numbered(number);
        bool legal = play_literally(game, sorted, n, move, expected);
        memcpy(values, sorted, sizeof values);
        reverse(values, n);
        assert_int_equal(enig_check_move(game, values, n, move) == ENIG_OK, legal);
        assert_int_equal(enig_apply_move(game, values, n, move) == ENIG_OK, legal);
        enig_sort(values, n);
        assert_memory_equal(values, legal ? expected : sorted, n * sizeof *values);
    }
}

TEST(a_move_is_legal_exactly_when_the_statement_says) {
    for (size_t n = 0; n <= MOST; n++) {
        uint64_t sorted[MOST] = {0};
        do {
            check_every_spelling(ENIG_GAME_ENIGMATIC, sorted, n);
            check_every_spelling(ENIG_GAME_STAIRCASE, sorted, n);
        } while (next_multiset(sorted, n, HIGHEST + 1));
    }
}

TEST(an_illegal_move_has_a_status_that_says_why) {
    const enig_game rows = ENIG_GAME_ENIGMATIC, stairs = ENIG_GAME_STAIRCASE;
    assert_int_equal(enig_check_move(rows, ARRAY(3, 5), (enig_move){5, 3, 1}), ENIG_MOVE_MALFORMED);
    assert_int_equal(enig_check_move(rows, ARRAY(3, 5), (enig_move){3, 5, 2}),
                     ENIG_MOVE_LACKS_VALUES);
    assert_int_equal(enig_check_move(rows, ARRAY(3, 5), (enig_move){4, 5, 0}),
                     ENIG_MOVE_LOWERS_NOTHING);
    assert_int_equal(enig_check_move(stairs, ARRAY(3, 5), (enig_move){2, 5, 1}), ENIG_MOVE_BLOCKED);
    assert_int_equal(enig_check_move(stairs, ARRAY(3, 5), (enig_move){3, 4, 1}),
                     ENIG_MOVE_LACKS_VALUES);
}

// Plays the opponent's move, and then every reply. `proven` marks the positions already played out.
static void assert_opponent_wins(game_rules rules, const uint64_t *sorted, size_t n, bool *proven) {
    size_t code = 0;
    for (size_t i = 0; i < n; i++)
        code = 8 * code + (size_t)sorted[i];
    if (proven[code])
        return;
    enig_move move;
    uint64_t left[MOST], answered[MOST];
    if (!plain_best_move(position_of(rules, sorted, n), &move)) {
        assert_int_equal(rules.convention, ENIG_MISERE);
        return;
    }
    assert_true(play_literally(rules.game->id, sorted, n, move, left));
    bool can_reply = false;
    for (unsigned number = 0; number < MOVE_NUMBERS; number++) {
        if (play_literally(rules.game->id, left, n, move_numbered(number), answered)) {
            can_reply = true;
            assert_opponent_wins(rules, answered, n, proven);
        }
    }
    assert_true(can_reply || rules.convention == ENIG_NORMAL);
    proven[code] = true;
}

static void assert_opponent_plays_on(game_rules rules, const uint64_t *sorted, size_t n) {
    enig_move move;
    uint64_t left[MOST] = {0}, taken = 0;
    bool has_move = plain_best_move(position_of(rules, sorted, n), &move);
    assert_int_equal(has_move, sorted[n - 1] > 0);
    if (!has_move)
        return;
    assert_true(play_literally(rules.game->id, sorted, n, move, left));
    for (size_t i = 0; i < n; i++)
        taken += sorted[i] - left[i];
    assert_int_equal(taken, 1);
}

TEST(the_opponent_wins_whenever_it_can_and_else_takes_one_cell) {
    FOR_ALL_RULES(rules) {
        if (!is_stated_here(rules.game->id))
            continue;
        for (size_t n = 1; n <= MOST; n++) {
            bool proven[CODES] = {0};
            uint64_t sorted[MOST] = {0};
            do {
                if (position_wins(position_of(rules, sorted, n)))
                    assert_opponent_wins(rules, sorted, n, proven);
                else
                    assert_opponent_plays_on(rules, sorted, n);
            } while (next_multiset(sorted, n, HIGHEST + 2));
        }
    }
}

TEST(winning_moves_win_at_the_top_of_the_range) {
    rng random = {1};
    FOR_ALL_RULES(rules) {
        for (int round = 0; round < 200; round++) {
            uint64_t values[9];
            for (size_t i = 0; i < COUNT_OF(values); i++)
                values[i] = UINT64_MAX - (random_bits(&random) >> random_below(&random, 64));
            enig_move move;
            size_t total = 0;
            bool wins = false;
            assert_ok(
                enig_winning_moves(rules.game->id, rules.convention, values, 9, &move, 1, &total));
            if (total > 0)
                assert_ok(enig_apply_move(rules.game->id, values, 9, move));
            assert_ok(enig_wins(rules.game->id, rules.convention, values, 9, 1, &wins));
            assert_false(wins);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_legal_exactly_when_the_statement_says),
        cmocka_unit_test(an_illegal_move_has_a_status_that_says_why),
        cmocka_unit_test(the_opponent_wins_whenever_it_can_and_else_takes_one_cell),
        cmocka_unit_test(winning_moves_win_at_the_top_of_the_range)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
