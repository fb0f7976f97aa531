// The promises of the public header.
#include "support.h"

#include "util/short_string.h"

static void ask_everything(game_rules rules, const uint64_t *values, size_t n) {
    enig_game game = rules.game->id;
    bool wins = false;
    uint64_t grundy = 0;
    enig_move move = {0};
    size_t total = 0;
    assert_ok(enig_wins(game, rules.convention, values, n, 1, &wins));
    assert_ok(enig_grundy(game, values, n, 1, &grundy));
    assert_ok(enig_misere_grundy(game, values, n, 1, &grundy));
    assert_ok(enig_winning_moves(game, rules.convention, values, n, NULL, 0, &total));
    assert_int_equal(total > 0, wins && n > 0);
    assert_int_equal(enig_best_move(game, rules.convention, values, n, 1, &move),
                     n > 0 ? ENIG_OK : ENIG_NO_MOVE);
    assert_int_equal(enig_check_move(game, values, n, move) == ENIG_OK, n > 0);
}

// The pages are read-only, and those on either side cannot be touched at all.
TEST(the_callers_array_is_never_written_nor_read_past) {
    enum { COUNT = GUARDED_BYTES / sizeof(uint64_t) };
    rng random = {1};
    for (unsigned bits = 30; bits <= 63; bits += 33) {
        uint64_t *buffer = guarded_buffer();
        for (size_t i = 0; i < COUNT; i++)
            buffer[i] = 1 + (random_bits(&random) >> (64 - bits));
        assert_int_equal(mprotect(buffer, GUARDED_BYTES, PROT_READ), 0);
        FOR_ALL_RULES(rules) {
            for (size_t n = 0; n < 4000; n += 1 + n / 8) {
                ask_everything(rules, buffer, n);
                ask_everything(rules, buffer + COUNT - n, n);
            }
        }
    }
}

TEST(winning_moves_are_counted_past_the_capacity) {
    enig_move moves[3] = {[2] = {7, 7, 7}};
    size_t total = 0;
    assert_ok(enig_winning_moves(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, ARRAY(1, 2, 3, 4, 5, 6), moves,
                                 2, &total));
    assert_int_equal(total, 3);
    assert_true(moves[0].low == 1 && moves[1].low == 2 && moves[2].low == 7);
}

TEST(moves_are_written_and_read_back) {
    char text[ENIG_MOVE_TEXT_SIZE];
    enig_move move = {0};
    memset(text, 'x', sizeof text);
    assert_ok(enig_move_to_text(ENIG_GAME_ENIGMATIC, (enig_move){3, UINT64_MAX, 2}, text));
    assert_string_equal(text, "3 18446744073709551615 2");
    assert_ok(enig_move_to_text(ENIG_GAME_STAIRCASE, (enig_move){3, 5, 1}, text));
    assert_string_equal(text, "5 3");
    assert_ok(enig_move_from_text(ENIG_GAME_STAIRCASE, "5, 3", &move));
    assert_true(move.low == 3 && move.high == 5 && move.count == 1);
    assert_ok(enig_move_from_text(ENIG_GAME_ENIGMATIC, "4 6 2", &move));
    assert_true(move.low == 4 && move.high == 6 && move.count == 2);
    assert_int_equal(enig_move_from_text(ENIG_GAME_ENIGMATIC, "5 3", &move), ENIG_MOVE_UNREADABLE);
    assert_int_equal(enig_move_from_text(ENIG_GAME_STAIRCASE, "5 3 1", &move),
                     ENIG_MOVE_UNREADABLE);
}

#define NO_GAME ((enig_game)MAX_GAMES)

TEST(bad_arguments_are_statuses_and_write_nothing) {
    const enig_game rows = ENIG_GAME_ENIGMATIC;
    uint64_t grundy = 77;
    size_t total = 77;
    bool wins = true;
    assert_int_equal(enig_grundy(rows, NULL, 1, 1, &grundy), ENIG_BAD_ARGUMENT);
    assert_int_equal(enig_grundy(NO_GAME, ARRAY(1), 1, &grundy), ENIG_BAD_ARGUMENT);
    assert_int_equal(enig_grundy(rows, ARRAY(1), 1, NULL), ENIG_BAD_ARGUMENT);
    assert_int_equal(enig_wins(rows, (enig_convention)2, ARRAY(2), 1, &wins), ENIG_BAD_ARGUMENT);
    assert_int_equal(enig_winning_moves(rows, ENIG_NORMAL, ARRAY(1), NULL, 1, &total),
                     ENIG_BAD_ARGUMENT);
    assert_true(grundy == 77 && total == 77 && wins);
    assert_ok(enig_grundy(rows, NULL, 0, 0, &grundy));
    assert_int_equal(grundy, 0);
    assert_string_equal(enig_status_text((enig_status)99), "unknown status");
}

TEST(every_pointer_and_every_choice_is_checked) {
    const enig_game rows = ENIG_GAME_ENIGMATIC;
    const enig_convention no_convention = (enig_convention)2;
    enig_solver *solver = NULL;
    enig_move move = {1, 1, 1};
    char text[ENIG_MOVE_TEXT_SIZE];
    size_t total = 0;
    assert_ok(enig_solver_new(rows, ENIG_NORMAL, 1, &solver));
    const enig_status statuses[] = {
        enig_solver_new(rows, ENIG_NORMAL, 1, NULL),
        enig_solver_new((enig_game)(MAX_GAMES + 1), ENIG_NORMAL, 1, &solver),
        enig_solver_add(NULL, ARRAY(1)),
        enig_solver_add(solver, NULL, 1),
        enig_solver_wins(solver, NULL),
        enig_solver_grundy(solver, NULL),
        enig_solver_best_move(solver, NULL),
        enig_solver_best_move(NULL, &move),
        enig_winning_moves(NO_GAME, ENIG_NORMAL, ARRAY(1), NULL, 0, &total),
        enig_winning_moves(rows, no_convention, ARRAY(1), NULL, 0, &total),
        enig_winning_moves(rows, ENIG_NORMAL, NULL, 1, NULL, 0, &total),
        enig_winning_moves(rows, ENIG_NORMAL, ARRAY(1), NULL, 0, NULL),
        enig_check_move(NO_GAME, ARRAY(1), move),
        enig_check_move(rows, NULL, 1, move),
        enig_apply_move(rows, NULL, 1, move),
        enig_move_to_text(NO_GAME, move, text),
        enig_move_from_text(NO_GAME, "1 1 1", &move),
        enig_move_from_text(rows, NULL, &move),
        enig_move_from_text(rows, "1 1 1", NULL)};
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        assert_int_equal(statuses[i], ENIG_BAD_ARGUMENT);
    assert_ok(enig_solver_add(solver, ARRAY(1))); // a refused question is no question
    enig_solver_free(solver);
    enig_solver_free(NULL);
    enig_solver_reset(NULL);
}

TEST(each_status_has_words_of_its_own) {
    for (int status = ENIG_OK; status <= ENIG_RULES_FAILED; status++)
        for (int other = status + 1; other <= ENIG_RULES_FAILED + 1; other++)
            assert_string_not_equal(enig_status_text((enig_status)status),
                                    enig_status_text((enig_status)other));
}

TEST(the_version_is_the_same_in_words_and_in_numbers) {
    short_string numbers =
        concat(format_number(ENIG_VERSION_MAJOR).text, ".", format_number(ENIG_VERSION_MINOR).text,
               ".", format_number(ENIG_VERSION_PATCH).text);
    assert_string_equal(enig_version(), numbers.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_callers_array_is_never_written_nor_read_past),
        cmocka_unit_test(winning_moves_are_counted_past_the_capacity),
        cmocka_unit_test(moves_are_written_and_read_back),
        cmocka_unit_test(bad_arguments_are_statuses_and_write_nothing),
        cmocka_unit_test(every_pointer_and_every_choice_is_checked),
        cmocka_unit_test(each_status_has_words_of_its_own),
        cmocka_unit_test(the_version_is_the_same_in_words_and_in_numbers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
