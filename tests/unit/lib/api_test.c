// Checks what enigmatic.h promises about arguments, statuses and the caller's memory.
#include "support.h"

#include "util/short_string.h"

static void run_every_query(game_rules rules, const uint64_t *values, size_t n) {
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

// The array is read-only and lies against a guard page, so a write or an overrun raises SIGSEGV.
TEST(the_callers_array_is_never_written_or_overrun) {
    enum { COUNT = GUARDED_BYTES / sizeof(uint64_t) };
    rng random = {1};
    // The solver stores values below 2^32 and larger values differently.
    const unsigned value_bits[] = {30, 63};
    for (size_t width = 0; width < COUNT_OF(value_bits); width++) {
        uint64_t *buffer = guarded_buffer();
        for (size_t i = 0; i < COUNT; i++)
            buffer[i] = 1 + (random_bits(&random) >> (64 - value_bits[width]));
        assert_int_equal(mprotect(buffer, GUARDED_BYTES, PROT_READ), 0);
        FOR_ALL_RULES(rules) {
            for (size_t n = 0; n < 4000; n += 1 + n / 8) {
                run_every_query(rules, buffer, n);
                run_every_query(rules, buffer + COUNT - n, n);
            }
        }
    }
}

TEST(winning_moves_are_counted_past_the_capacity) {
    enig_move moves[3] = {[2] = {7, 7, 7}}; // The last element must not be overwritten.
    size_t total = 0;
    assert_ok(enig_winning_moves(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, ARRAY(1, 2, 3, 4, 5, 6), moves,
                                 2, &total));
    assert_int_equal(total, 3);
    assert_true(moves[0].low == 1 && moves[1].low == 2 && moves[2].low == 7);
}

TEST(moves_convert_to_and_from_text) {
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

#define UNKNOWN_GAME ((enig_game)MAX_GAMES)

TEST(bad_arguments_return_a_status_and_store_nothing) {
    const enig_game game = ENIG_GAME_ENIGMATIC;
    uint64_t grundy = 77;
    size_t total = 77;
    bool wins = true;
    assert_int_equal(enig_grundy(game, NULL, 1, 1, &grundy), ENIG_BAD_ARGUMENT);
    assert_int_equal(enig_grundy(UNKNOWN_GAME, ARRAY(1), 1, &grundy), ENIG_BAD_ARGUMENT);
    assert_int_equal(enig_grundy(game, ARRAY(1), 1, NULL), ENIG_BAD_ARGUMENT);
    assert_int_equal(enig_wins(game, (enig_convention)2, ARRAY(2), 1, &wins), ENIG_BAD_ARGUMENT);
    assert_int_equal(enig_winning_moves(game, ENIG_NORMAL, ARRAY(1), NULL, 1, &total),
                     ENIG_BAD_ARGUMENT);
    assert_true(grundy == 77 && total == 77 && wins);
    assert_ok(enig_grundy(game, NULL, 0, 0, &grundy));
    assert_int_equal(grundy, 0);
    assert_string_equal(enig_status_text((enig_status)99), "unknown status");
}

TEST(every_pointer_and_enum_argument_is_checked) {
    const enig_game game = ENIG_GAME_ENIGMATIC;
    const enig_convention unknown_convention = (enig_convention)2;
    enig_solver *solver = NULL;
    enig_move move = {1, 1, 1};
    char text[ENIG_MOVE_TEXT_SIZE];
    size_t total = 0;
    assert_ok(enig_solver_new(game, ENIG_NORMAL, 1, &solver));
    const enig_status statuses[] = {
        enig_solver_new(game, ENIG_NORMAL, 1, NULL),
        enig_solver_new((enig_game)(MAX_GAMES + 1), ENIG_NORMAL, 1, &solver),
        enig_solver_add(NULL, ARRAY(1)),
        enig_solver_add(solver, NULL, 1),
        enig_solver_wins(solver, NULL),
        enig_solver_grundy(solver, NULL),
        enig_solver_best_move(solver, NULL),
        enig_solver_best_move(NULL, &move),
        enig_winning_moves(UNKNOWN_GAME, ENIG_NORMAL, ARRAY(1), NULL, 0, &total),
        enig_winning_moves(game, unknown_convention, ARRAY(1), NULL, 0, &total),
        enig_winning_moves(game, ENIG_NORMAL, NULL, 1, NULL, 0, &total),
        enig_winning_moves(game, ENIG_NORMAL, ARRAY(1), NULL, 0, NULL),
        enig_check_move(UNKNOWN_GAME, ARRAY(1), move),
        enig_check_move(game, NULL, 1, move),
        enig_apply_move(game, NULL, 1, move),
        enig_move_to_text(UNKNOWN_GAME, move, text),
        enig_move_from_text(UNKNOWN_GAME, "1 1 1", &move),
        enig_move_from_text(game, NULL, &move),
        enig_move_from_text(game, "1 1 1", NULL)};
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        assert_int_equal(statuses[i], ENIG_BAD_ARGUMENT);
    // A query that was rejected does not prevent adding values.
    assert_ok(enig_solver_add(solver, ARRAY(1)));
    enig_solver_free(solver);
    enig_solver_free(NULL);
    enig_solver_reset(NULL);
}

TEST(each_status_has_a_distinct_message) {
    for (int status = ENIG_OK; status <= ENIG_RULES_FAILED; status++)
        for (int other = status + 1; other <= ENIG_RULES_FAILED + 1; other++)
            assert_string_not_equal(enig_status_text((enig_status)status),
                                    enig_status_text((enig_status)other));
}

TEST(the_version_string_matches_the_version_numbers) {
    short_string expected =
        concat(format_number(ENIG_VERSION_MAJOR).text, ".", format_number(ENIG_VERSION_MINOR).text,
               ".", format_number(ENIG_VERSION_PATCH).text);
    assert_string_equal(enig_version(), expected.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_callers_array_is_never_written_or_overrun),
        cmocka_unit_test(winning_moves_are_counted_past_the_capacity),
        cmocka_unit_test(moves_convert_to_and_from_text),
        cmocka_unit_test(bad_arguments_return_a_status_and_store_nothing),
        cmocka_unit_test(every_pointer_and_enum_argument_is_checked),
        cmocka_unit_test(each_status_has_a_distinct_message),
        cmocka_unit_test(the_version_string_matches_the_version_numbers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
