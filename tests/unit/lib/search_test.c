// Checks the budget of the exhaustive search, and the search with user-defined move generators.
#include "support.h"

static enig_status search_once(enig_move_generator *rules, const uint64_t *values, size_t n,
                               uint64_t *grundy) {
    enig_search *search = NULL;
    assert_ok(enig_search_new(rules, NULL, &search));
    enig_status status = enig_search_grundy(search, values, n, grundy);
    enig_search_free(search);
    return status;
}

TEST(a_long_game_does_not_overflow_the_call_stack) {
    uint64_t grundy = 0;
    assert_ok(search_once(enig_rules(ENIG_GAME_ENIGMATIC), ARRAY(200001), &grundy));
    assert_int_equal(grundy, 1);
}

TEST(a_search_is_still_usable_after_exceeding_its_budget) {
    for (enig_game game = ENIG_GAME_ENIGMATIC; game <= ENIG_GAME_STAIRCASE; game++) {
        enig_search *search = NULL;
        uint64_t grundy = 77;
        assert_ok(enig_search_new(enig_rules(game), NULL, &search));
        assert_int_equal(enig_search_grundy(search, ARRAY(1000000000), &grundy), ENIG_OVER_BUDGET);
        assert_int_equal(grundy, 77);
        assert_ok(enig_search_grundy(search, ARRAY(3), &grundy));
        assert_int_equal(grundy, game == ENIG_GAME_STAIRCASE ? 3 : 1);
        enig_search_free(search);
    }
}

// The game of Kayles. Each value is the length of a row of pins. A move knocks down one pin or two
// adjacent pins, which may split the row in two.
static void generate_kayles_moves(enig_search *search, const uint64_t *sorted, size_t n,
                                  void *context) {
    (void)context;
    for (size_t row = 0; row < n; row++) {
        for (uint64_t knocked_down = 1; knocked_down <= 2; knocked_down++) {
            for (uint64_t left_pins = 0; left_pins + knocked_down <= sorted[row]; left_pins++) {
                uint64_t after[16];
                memcpy(after, sorted, n * sizeof *after);
                after[row] = left_pins;
                after[n] = sorted[row] - knocked_down - left_pins;
                enig_search_offer(search, after, n + (after[n] > 0));
            }
        }
    }
}

TEST(a_generator_may_offer_positions_of_any_length_and_order) {
    static const uint64_t known_grundy_values[] = {0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6};
    for (uint64_t pins = 0; pins < COUNT_OF(known_grundy_values); pins++) {
        uint64_t grundy = 0;
        assert_ok(search_once(generate_kayles_moves, &pins, 1, &grundy));
        assert_int_equal(grundy, known_grundy_values[pins]);
    }
}

// The only move flips the lowest bit, so the game never ends.
static void generate_endless_moves(enig_search *search, const uint64_t *sorted, size_t n,
                                   void *context) {
    (void)context;
    enig_search_offer(search, (uint64_t[]){sorted[0] ^ 1}, n);
}

TEST(a_cycle_of_moves_is_reported) {
    uint64_t grundy;
    assert_int_equal(search_once(generate_endless_moves, ARRAY(4), &grundy), ENIG_ENDLESS_GAME);
}

// Fails with the first value as the status. The second failure must not replace the first.
static void generate_failure(enig_search *search, const uint64_t *sorted, size_t n, void *context) {
    (void)context;
    enig_search_fail(search, (enig_status)sorted[0]);
    enig_search_fail(search, ENIG_BAD_ARGUMENT);
    assert_false(enig_search_offer(search, sorted, n));
}

TEST(a_generator_may_report_its_own_failure) {
    uint64_t grundy;
    assert_int_equal(search_once(generate_failure, ARRAY(ENIG_OUT_OF_MEMORY), &grundy),
                     ENIG_OUT_OF_MEMORY);
    assert_int_equal(search_once(generate_failure, ARRAY(ENIG_OK), &grundy), ENIG_RULES_FAILED);
}

TEST(the_caller_may_set_the_budget) {
    enig_search *search = NULL;
    uint64_t grundy = 0;
    assert_ok(enig_search_new(enig_rules(ENIG_GAME_ENIGMATIC), NULL, &search));
    assert_ok(enig_search_set_budget(search, 1000, 0));
    assert_int_equal(enig_search_grundy(search, ARRAY(101), &grundy), ENIG_OVER_BUDGET);
    assert_ok(enig_search_set_budget(search, 0, 1000));
    assert_int_equal(enig_search_grundy(search, ARRAY(101), &grundy), ENIG_OVER_BUDGET);
    assert_ok(enig_search_set_budget(search, 0, 200 << 20));
    assert_ok(enig_search_grundy(search, ARRAY(600001), &grundy));
    assert_int_equal(grundy, 1);
    enig_search_free(search);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_game_does_not_overflow_the_call_stack),
        cmocka_unit_test(a_search_is_still_usable_after_exceeding_its_budget),
        cmocka_unit_test(a_generator_may_offer_positions_of_any_length_and_order),
        cmocka_unit_test(a_generator_may_report_its_own_failure),
        cmocka_unit_test(the_caller_may_set_the_budget),
        cmocka_unit_test(a_cycle_of_moves_is_reported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
