// Checks enig_check_move(), enig_apply_move() and the perfect player against an independent,
// literal implementation of the rules.
#include "support.h"

enum {
    MAX_N = 4,
    VALUE_LIMIT = 7, // Every value is less than this, in positions and in moves.
    POSITION_KEY_LIMIT = VALUE_LIMIT * VALUE_LIMIT * VALUE_LIMIT * VALUE_LIMIT,
    CANDIDATE_MOVES = VALUE_LIMIT * VALUE_LIMIT * (MAX_N + 2)
};

// play_literally() knows only these two games. formula_test.c covers any game that is added.
static bool has_literal_rules(enig_game game) {
    return game == ENIG_GAME_ENIGMATIC || game == ENIG_GAME_STAIRCASE;
}

// Plays a move exactly as the statement of the game describes it. Returns false if the move is
// illegal.
static bool play_literally(enig_game game, const uint64_t *sorted, size_t n, enig_move move,
                           uint64_t *after) {
    uint64_t picked_count = 0;
    uint64_t lowered_count = 0;
    for (size_t i = 0; i < n; i++) {
        bool is_picked = sorted[i] == move.high && picked_count < move.count;
        bool is_in_range = sorted[i] >= move.low && sorted[i] < move.high;
        picked_count += is_picked;
        if (game == ENIG_GAME_ENIGMATIC)
            after[i] = sorted[i] - (is_picked || is_in_range);
        else
            after[i] = is_picked ? move.low : sorted[i];
        if (after[i] > sorted[i] || (i > 0 && after[i] < after[i - 1]))
            return false;
        lowered_count += after[i] < sorted[i];
    }
    bool well_formed = game == ENIG_GAME_ENIGMATIC ? move.low >= 1 : move.count == 1;
    return well_formed && move.low <= move.high && picked_count == move.count && lowered_count > 0;
}

// The indexes below CANDIDATE_MOVES give every way to write a legal move, and many illegal moves.
static enig_move candidate_move(unsigned index) {
    return (enig_move){.low = index % VALUE_LIMIT,
                       .high = index / VALUE_LIMIT % VALUE_LIMIT,
                       .count = index / (VALUE_LIMIT * VALUE_LIMIT)};
}

static void check_all_candidate_moves(enig_game game, const uint64_t *sorted, size_t n) {
    for (unsigned index = 0; index < CANDIDATE_MOVES; index++) {
        enig_move move = candidate_move(index);
        uint64_t expected[MAX_N];
        bool legal = play_literally(game, sorted, n, move, expected);

        // Reverse the array, because the public functions must accept any order.
        uint64_t values[MAX_N];
        memcpy(values, sorted, sizeof values);
        reverse(values, n);
        assert_int_equal(enig_check_move(game, values, n, move) == ENIG_OK, legal);
        assert_int_equal(enig_apply_move(game, values, n, move) == ENIG_OK, legal);
        enig_sort(values, n);
        assert_memory_equal(values, legal ? expected : sorted, n * sizeof *values);
    }
}

TEST(a_move_is_legal_exactly_when_the_statement_allows_it) {
    for (size_t n = 0; n <= MAX_N; n++) {
        uint64_t sorted[MAX_N] = {0};
        do {
            check_all_candidate_moves(ENIG_GAME_ENIGMATIC, sorted, n);
            check_all_candidate_moves(ENIG_GAME_STAIRCASE, sorted, n);
        } while (next_multiset(sorted, n, VALUE_LIMIT - 2));
    }
}

TEST(an_illegal_move_has_a_status_that_says_why) {
    const enig_game enigmatic = ENIG_GAME_ENIGMATIC;
    const enig_game staircase = ENIG_GAME_STAIRCASE;
    assert_int_equal(enig_check_move(enigmatic, ARRAY(3, 5), (enig_move){5, 3, 1}),
                     ENIG_MOVE_MALFORMED);
    assert_int_equal(enig_check_move(enigmatic, ARRAY(3, 5), (enig_move){3, 5, 2}),
                     ENIG_MOVE_LACKS_VALUES);
    assert_int_equal(enig_check_move(enigmatic, ARRAY(3, 5), (enig_move){4, 5, 0}),
                     ENIG_MOVE_LOWERS_NOTHING);
    assert_int_equal(enig_check_move(staircase, ARRAY(3, 5), (enig_move){2, 5, 1}),
                     ENIG_MOVE_BLOCKED);
    assert_int_equal(enig_check_move(staircase, ARRAY(3, 5), (enig_move){3, 4, 1}),
                     ENIG_MOVE_LACKS_VALUES);
}

// Plays the perfect player's move, and recurses on every reply. `proven` marks the positions that
// have already been checked.
static void assert_perfect_player_wins(game_rules rules, const uint64_t *sorted, size_t n,
                                       bool *proven) {
    size_t key = 0;
    for (size_t i = 0; i < n; i++)
        key = VALUE_LIMIT * key + (size_t)sorted[i];
    if (proven[key])
        return;
    enig_move move;
    uint64_t after_move[MAX_N];
    uint64_t after_reply[MAX_N];
    if (!reference_best_move(make_position(rules, sorted, n), &move)) {
        assert_int_equal(rules.convention, ENIG_MISERE);
        return;
    }
    assert_true(play_literally(rules.game->id, sorted, n, move, after_move));
    bool can_reply = false;
    for (unsigned index = 0; index < CANDIDATE_MOVES; index++) {
        if (play_literally(rules.game->id, after_move, n, candidate_move(index), after_reply)) {
            can_reply = true;
            assert_perfect_player_wins(rules, after_reply, n, proven);
        }
    }
    assert_true(can_reply || rules.convention == ENIG_NORMAL);
    proven[key] = true;
}

static void assert_perfect_player_removes_one_cell(game_rules rules, const uint64_t *sorted,
                                                   size_t n) {
    enig_move move;
    uint64_t after_move[MAX_N] = {0};
    uint64_t cells_removed = 0;
    bool has_move = reference_best_move(make_position(rules, sorted, n), &move);
    assert_int_equal(has_move, sorted[n - 1] > 0);
    if (!has_move)
        return;
    assert_true(play_literally(rules.game->id, sorted, n, move, after_move));
    for (size_t i = 0; i < n; i++)
        cells_removed += sorted[i] - after_move[i];
    assert_int_equal(cells_removed, 1);
}

TEST(the_perfect_player_wins_if_possible_and_otherwise_removes_one_cell) {
    FOR_ALL_RULES(rules) {
        if (!has_literal_rules(rules.game->id))
            continue;
        for (size_t n = 1; n <= MAX_N; n++) {
            bool proven[POSITION_KEY_LIMIT] = {0};
            uint64_t sorted[MAX_N] = {0};
            do {
                if (position_wins(make_position(rules, sorted, n)))
                    assert_perfect_player_wins(rules, sorted, n, proven);
                else
                    assert_perfect_player_removes_one_cell(rules, sorted, n);
            } while (next_multiset(sorted, n, VALUE_LIMIT - 1));
        }
    }
}

TEST(winning_moves_are_correct_for_values_near_uint64_max) {
    rng random = {1};
    FOR_ALL_RULES(rules) {
        for (int round = 0; round < 200; round++) {
            uint64_t values[9];
            const size_t n = COUNT_OF(values);
            for (size_t i = 0; i < n; i++)
                values[i] = UINT64_MAX - (random_bits(&random) >> random_below(&random, 64));
            enig_move move;
            size_t total = 0;
            bool wins = false;
            assert_ok(
                enig_winning_moves(rules.game->id, rules.convention, values, n, &move, 1, &total));
            if (total > 0)
                assert_ok(enig_apply_move(rules.game->id, values, n, move));
            assert_ok(enig_wins(rules.game->id, rules.convention, values, n, 1, &wins));
            assert_false(wins);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_legal_exactly_when_the_statement_allows_it),
        cmocka_unit_test(an_illegal_move_has_a_status_that_says_why),
        cmocka_unit_test(the_perfect_player_wins_if_possible_and_otherwise_removes_one_cell),
        cmocka_unit_test(winning_moves_are_correct_for_values_near_uint64_max)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
