// Tests the computer opponent's moves and sentences in both games, in normal and misere play. The
// expected values follow from the heaps that the comments list.
#include "support.h"

#include "lib/text/number_list.h"
#include "view/tutor.h"

static position position_in(enig_game game, enig_convention convention, const uint64_t *sorted,
                            size_t n) {
    return make_position((game_rules){enig_games[game], convention}, sorted, n);
}

#define ROWS(convention, ...) position_in(ENIG_GAME_ENIGMATIC, convention, ARRAY(__VA_ARGS__))
#define STAIRS(convention, ...) position_in(ENIG_GAME_STAIRCASE, convention, ARRAY(__VA_ARGS__))

static const bool YOUR_MOVE = true;
static const bool COMPUTER_MOVE = false;

TEST(a_misere_hint_uses_the_xor_only_with_two_heaps_above_1) {
    position two_large_heaps = STAIRS(ENIG_MISERE, 0, 2, 2, 5); // heaps 2 and 3
    assert_string_equal(tutor_explain_choice(&two_large_heaps).text,
                        "The xor of all the heaps is 1, and 3 xor 1 = 2, so shrink a heap of 3 to "
                        "2. The xor is then 0.");

    position one_large_heap = ROWS(ENIG_MISERE, 1, 2); // heaps 2 and 1
    assert_string_equal(tutor_explain_choice(&one_large_heap).text,
                        "No other heap is above 1, so cut a row of 2 to 0. That leaves an odd "
                        "number of heaps of 1, so the other player must take the last cell.");

    position three_heaps_of_1 = ROWS(ENIG_MISERE, 3);
    assert_has(tutor_explain_choice(&three_heaps_of_1).text, "the heaps of 1 are odd in number");
    assert_has(describe_turn_outcome(three_heaps_of_1).text, "odd: the player to move loses");
}

TEST(the_last_cell_wins_in_normal_play_and_loses_in_misere_play) {
    position normal = ROWS(ENIG_NORMAL, 0, 0);
    assert_string_equal(tutor_describe_ending(&normal, COMPUTER_MOVE, true).text,
                        "You took the last cell, which wins.");

    position misere = STAIRS(ENIG_MISERE, 0, 0);
    assert_string_equal(tutor_describe_ending(&misere, YOUR_MOVE, true).text,
                        "The computer took the last cell, which loses.");
    assert_string_equal(tutor_describe_ending(&misere, YOUR_MOVE, false).text,
                        "There is no cell to take.");
}

TEST(five_forced_moves_end_the_game_but_four_are_played) {
    position four_cells = STAIRS(ENIG_MISERE, 1, 1, 1, 1);
    assert_false(tutor_should_end_game(&four_cells));

    position five_cells = STAIRS(ENIG_MISERE, 1, 1, 1, 1, 1);
    assert_true(tutor_should_end_game(&five_cells));
    assert_has(tutor_describe_ending(&five_cells, YOUR_MOVE, true).text,
               "odd number and it is your move, so you take the last cell, which loses.");
    assert_has(tutor_describe_ending(&five_cells, COMPUTER_MOVE, true).text,
               "so the computer takes the last cell, which loses.");
}

// From a single heap of 2, the player to move wins in both conventions.
TEST(the_winner_of_a_skipped_misere_game_does_not_take_the_last_cell) {
    position normal = ROWS(ENIG_NORMAL, 1, 1);
    assert_has(tutor_describe_best_play(&normal, YOUR_MOVE).text,
               "you take the last cell, which wins.");

    position misere = ROWS(ENIG_MISERE, 1, 1);
    assert_has(tutor_describe_best_play(&misere, YOUR_MOVE).text,
               "the computer takes the last cell, which loses.");
    assert_has(tutor_describe_best_play(&misere, COMPUTER_MOVE).text,
               "you take the last cell, which loses.");
}

TEST(the_length_of_a_game_counts_only_heaps_that_are_not_empty) {
    position with_empty_heaps = STAIRS(ENIG_NORMAL, 0, 0, 0, 0, 0, 4); // heaps 0, 0 and 4
    assert_has(tutor_describe_best_play(&with_empty_heaps, YOUR_MOVE).text, "at least 1 move,");

    position forty_rows = ROWS(ENIG_NORMAL, 7, 40);
    assert_string_equal(tutor_long_game_warning(&forty_rows).text, "");
    position forty_one_rows = ROWS(ENIG_NORMAL, 7, 41);
    assert_string_equal(tutor_long_game_warning(&forty_one_rows).text,
                        "This game needs at least 41 more moves.");
}

// Both positions have two equal heaps, and so are lost.
TEST(a_losing_computer_takes_one_cell_only_from_a_small_position) {
    position twenty_four_cells = STAIRS(ENIG_MISERE, 6, 6, 12);
    assert_int_equal(tutor_choose_move(&twenty_four_cells).cells, 1);
    position twenty_eight_cells = STAIRS(ENIG_MISERE, 7, 7, 14);
    assert_int_equal(tutor_choose_move(&twenty_eight_cells).cells, 7);
}

// Emptying the only heap wins in normal play, and is a mistake in misere play.
TEST(the_review_judges_a_move_by_the_convention) {
    const enig_move take_all = {.low = 0, .high = 5, .count = 1};
    uint64_t after[1];

    game_review review = {.shows_move_notation = true};
    position normal = STAIRS(ENIG_NORMAL, 5);
    review_move(&review, &normal, take_all, after);
    assert_int_equal(review.mistake_move_number, 0);

    review = (game_review){.shows_move_notation = true};
    position misere = STAIRS(ENIG_MISERE, 5);
    review_move(&review, &misere, take_all, after);
    assert_has(describe_review(&review, false).text,
               "at move 1, from 5. That move was to lower a value from 5 to 0 (5 0).");
    assert_has(review.better_move.text, "lower a value from 5 to 1 (5 1).");
}

// The proof on the web page says that a winning move makes a heap smaller.
TEST(the_best_move_in_the_example_of_a_proof_shrinks_a_heap) {
    enum { MAX_VALUES = 8 };
    FOR_ALL_RULES(rules) {
        uint64_t sorted[MAX_VALUES];
        list_reader example = enig_list_open(span_of(texts_of(rules.game)->proof_example));
        enig_list_read_all(&example, sorted, MAX_VALUES);
        position pos = make_position(rules, sorted, example.count);
        assert_true(position_wins(pos));
        uint64_t old_size = heaps_at_column(&pos, enig_nim_winning_column(&pos)).size;
        assert_true(enig_nim_losing_size(pos.convention, enig_nim_sum(&pos), old_size) < old_size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_misere_hint_uses_the_xor_only_with_two_heaps_above_1),
        cmocka_unit_test(the_last_cell_wins_in_normal_play_and_loses_in_misere_play),
        cmocka_unit_test(five_forced_moves_end_the_game_but_four_are_played),
        cmocka_unit_test(the_winner_of_a_skipped_misere_game_does_not_take_the_last_cell),
        cmocka_unit_test(the_length_of_a_game_counts_only_heaps_that_are_not_empty),
        cmocka_unit_test(a_losing_computer_takes_one_cell_only_from_a_small_position),
        cmocka_unit_test(the_best_move_in_the_example_of_a_proof_shrinks_a_heap),
        cmocka_unit_test(the_review_judges_a_move_by_the_convention)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
