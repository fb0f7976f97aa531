// Tests which input a failure is shrunk to, and when shrinking stops.
#include "fake_program.h"

static judge_result judge_and_shrink(planted_bug *bug, test_input input, double seconds) {
    fake_program fake = {.bug = bug};
    judge_target program = target_for(&fake);
    program.wait_for_sanitizer_build = always_has_sanitizer_build;
    return find_and_analyse(&program, input, seconds);
}

static void assert_shrinks_to(planted_bug *bug, test_input input, const char *expected) {
    judge_result result = judge_and_shrink(bug, input, 600);
    assert_string_equal(input_as_line(&result.failure.input).text, expected);
    assert_int_equal(result.shrink_status, SHRUNK);
    assert_true(result.is_repeatable);
    judge_result_free(&result);
}

static void crashes_on_large_values(fake_case *current) {
    if (current->max_value > 123456)
        crash(current);
}

static void does_not_reset_its_xor(fake_case *current) {
    current->answer = current->grundy ^ current->previous_grundy ? "YES" : "NO";
}

static void crashes_on_a_decrease_above_10(fake_case *current) {
    for (size_t i = 1; i < current->n; i++)
        if (current->values[i] + 10 < current->values[i - 1])
            crash(current);
}

static void crashes_in_third_case(fake_case *current) {
    if (current->index == 2 && current->n >= 2)
        crash(current);
}

// Each run uses one second of the time budget for shrinking.
static void is_wrong_above_99(fake_case *current) {
    current->run->idle_seconds = 1;
    if (current->max_value > 99)
        flip_answer(current);
}

static void uses_memory_by_max_value(fake_case *current) {
    current->run->peak_memory = MAX(current->run->peak_memory, current->max_value << 20);
}

static void uses_time_by_max_value(fake_case *current) {
    current->run->seconds = (double)current->max_value / 99;
}

static void crashes_on_three_equal_large_values(fake_case *current) {
    if (current->n == 3 && current->values[0] == current->values[1] &&
        current->values[1] == current->values[2] && current->max_value >= 1000)
        crash(current);
}

TEST(a_failure_shrinks_to_the_smallest_failing_input) {
    assert_shrinks_to(crashes_on_three_equal_large_values, parse_input("1 3 5000 5000 5000"),
                      "1 3 1000 1000 1000");
    assert_shrinks_to(crashes_on_large_values, USE_THE_PLAN, "1 1 123457");
    assert_shrinks_to(does_not_reset_its_xor, USE_THE_PLAN, "2 1 1 1 1");
    assert_shrinks_to(crashes_on_a_decrease_above_10, parse_input("2 1 5 5 7 9 900 40 3"),
                      "1 2 12 1");
    assert_shrinks_to(crashes_in_third_case, parse_input("5 2 4 4 1 9 3 7 7 7 1 3 1 8"),
                      "3 1 1 1 1 2 1 1");
    assert_shrinks_to(crashes_on_large_values, parse_input("2 0 3 0 18446744073709551615 7"),
                      "1 1 123457");
}

TEST(a_bug_that_shows_on_small_values_shrinks_in_few_runs) {
    judge_result result = judge_and_shrink(is_wrong_above_99, USE_THE_PLAN, 3);
    assert_int_equal(case_count(&result.failure.input), 1);
    assert_true(case_at(&result.failure.input, 0).values[0] < 1000);
    judge_result_free(&result);
}

TEST(a_shrunk_input_must_exceed_a_limit_by_a_margin) {
    assert_shrinks_to(uses_memory_by_max_value, parse_input("1 2 5 1000"), "1 1 282");

    fake_program fake = {.bug = uses_time_by_max_value};
    judge_target program = target_for(&fake);
    trial failure =
        trial_run(&program, parse_input("1 1 1000"), default_run_options(&program, false));
    shrink(&program, &failure, &(shrink_settings){.seconds = 600});
    assert_string_equal(input_as_line(&failure.input).text,
                        "1 1 218"); // the first value to take over 2.2 s
    trial_free(&failure);
}

static void keeps_only_six_bits_of_xor(fake_case *current) {
    current->answer = current->grundy % 64 ? "YES" : "NO";
}

TEST(shrinking_preserves_the_grundy_value_that_a_bug_needs) {
    judge_result result = judge_and_shrink(keeps_only_six_bits_of_xor, USE_THE_PLAN, 600);
    test_case shrunk_case = case_at(&result.failure.input, 0);
    uint64_t max_value;
    assert_int_equal(value_count(&result.failure.input), 64);
    assert_int_equal(xor_of_rows(shrunk_case.values, shrunk_case.n, &max_value), 64);
    assert_int_equal(max_value, 1);
    judge_result_free(&result);
}

static void fails_in_two_ways(fake_case *current) {
    if (current->max_value > 50)
        crash(current);
    else
        flip_answer(current);
}

TEST(shrinking_preserves_the_verdict) {
    assert_shrinks_to(fails_in_two_ways, parse_input("1 2 70 90"), "1 1 51");
}

static void crashes_slowly(fake_case *current) {
    current->run->seconds = 0.5;
    current->run->idle_seconds = 0.5;
    crashes_on_large_values(current);
}

static void is_cancelled_on_short_cases(fake_case *current) {
    if (current->n < 3)
        current->run->status = RUN_CANCELLED;
    else
        crash(current);
}

TEST(shrinking_stops_when_its_time_is_up_or_a_run_is_cancelled) {
    judge_result result = judge_and_shrink(crashes_slowly, parse_input("1 1 800000000"), 3);
    assert_string_equal(input_as_line(&result.failure.input).text, "1 1 400000000");
    assert_int_equal(result.shrink_status, SHRINKING_STOPPED);
    judge_result_free(&result);

    result = judge_and_shrink(is_cancelled_on_short_cases, parse_input("1 8 9 9 9 9 9 9 9 9"), 600);
    assert_string_equal(input_as_line(&result.failure.input).text, "1 4 9 9 9 9");
    assert_int_equal(result.shrink_status, SHRINKING_STOPPED);
    judge_result_free(&result);

    result = judge_and_shrink(crashes_on_large_values, parse_input("1 1 999999"), 0);
    assert_int_equal(result.shrink_status, NOT_SHRUNK);
    judge_result_free(&result);
}

static int crashes_left;

static void crashes_a_few_times(fake_case *current) {
    if (!current->options->uses_sanitizers && crashes_left-- > 0)
        crash(current);
}

TEST(a_failure_that_does_not_repeat_is_not_shrunk) {
    for (int crashes = 1; crashes <= 5; crashes += 4) {
        crashes_left = crashes;
        judge_result result = judge_and_shrink(crashes_a_few_times, parse_input("1 2 8 9"), 600);
        assert_false(result.is_repeatable);
        assert_string_equal(input_as_line(&result.failure.input).text, "1 2 8 9");
        judge_result_free(&result);
    }
    crashes_left = 6; // the original failure and all five reruns
    judge_result result = judge_and_shrink(crashes_a_few_times, parse_input("1 1 1"), 600);
    assert_true(result.is_repeatable);
    judge_result_free(&result);
}

static void overflows_but_answers_right(fake_case *current) {
    if (!current->options->uses_sanitizers || current->max_value <= 1000)
        return;
    crash(current);
    current->run->sanitizer_report =
        span_of(current->options->symbolize ? "symbolized" : "not symbolized");
}

TEST(a_sanitizer_failure_is_shrunk_with_sanitizers_and_then_symbolized) {
    judge_result result = judge_and_shrink(overflows_but_answers_right, USE_THE_PLAN, 600);
    assert_string_equal(input_as_line(&result.failure.input).text, "1 1 1001");
    assert_string_equal(result.failure.run.sanitizer_report.text, "symbolized");
    assert_int_equal(result.normal_build_verdict, PASSED);
    judge_result_free(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_shrinks_to_the_smallest_failing_input),
        cmocka_unit_test(a_bug_that_shows_on_small_values_shrinks_in_few_runs),
        cmocka_unit_test(a_shrunk_input_must_exceed_a_limit_by_a_margin),
        cmocka_unit_test(shrinking_preserves_the_grundy_value_that_a_bug_needs),
        cmocka_unit_test(shrinking_preserves_the_verdict),
        cmocka_unit_test(shrinking_stops_when_its_time_is_up_or_a_run_is_cancelled),
        cmocka_unit_test(a_failure_that_does_not_repeat_is_not_shrunk),
        cmocka_unit_test(a_sanitizer_failure_is_shrunk_with_sanitizers_and_then_symbolized)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
