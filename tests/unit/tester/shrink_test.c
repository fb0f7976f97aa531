// What a failure is shrunk to, and when shrinking stops.
#include "fake_program.h"

static judge_result shrunk(planted_fault *fault, test_input only, double seconds) {
    made_up_program made_up = {.fault = fault};
    judge_target program = suspect_of(&made_up);
    program.has_sanitizer_build = has_a_second_build;
    return hunt_and_study(&program, only, seconds);
}

static void assert_shrinks_to(planted_fault *fault, test_input only, const char *expected) {
    judge_result found = shrunk(fault, only, 600);
    assert_string_equal(text_of(&found.failure.input).text, expected);
    assert_int_equal(found.shrinking, SHRUNK);
    assert_true(found.repeats);
    judge_result_free(&found);
}

static void crashes_on_large_values(made_up_case *at) {
    if (at->largest > 123456)
        crash(at);
}

static void keeps_its_xor(made_up_case *at) {
    at->answer = at->grundy ^ at->grundy_before ? "YES" : "NO";
}

static void crashes_on_a_fall(made_up_case *at) {
    for (size_t i = 1; i < at->n; i++)
        if (at->values[i] + 10 < at->values[i - 1])
            crash(at);
}

static void crashes_in_its_third_case(made_up_case *at) {
    if (at->index == 2 && at->n >= 2)
        crash(at);
}

static void is_wrong_past_99(made_up_case *at) {
    at->run->idle_seconds = 1;
    if (at->largest > 99)
        flip(at);
}

static void needs_much_memory(made_up_case *at) {
    at->run->memory = MAX(at->run->memory, at->largest << 20);
}

static void needs_much_time(made_up_case *at) {
    at->run->seconds = (double)at->largest / 99;
}

static void crashes_on_three_large_equals(made_up_case *at) {
    if (at->n == 3 && at->values[0] == at->values[1] && at->values[1] == at->values[2] &&
        at->largest >= 1000)
        crash(at);
}

TEST(a_failure_shrinks_to_the_least_that_shows_it) {
    assert_shrinks_to(crashes_on_three_large_equals, batch_of("1 3 5000 5000 5000"),
                      "1 3 1000 1000 1000");
    assert_shrinks_to(crashes_on_large_values, BY_THE_PLAN, "1 1 123457");
    assert_shrinks_to(keeps_its_xor, BY_THE_PLAN, "2 1 1 1 1");
    assert_shrinks_to(crashes_on_a_fall, batch_of("2 1 5 5 7 9 900 40 3"), "1 2 12 1");
    assert_shrinks_to(crashes_in_its_third_case, batch_of("5 2 4 4 1 9 3 7 7 7 1 3 1 8"),
                      "3 1 1 1 1 2 1 1");
    assert_shrinks_to(crashes_on_large_values, batch_of("2 0 3 0 18446744073709551615 7"),
                      "1 1 123457");
}

TEST(a_fault_that_small_values_show_needs_few_runs) {
    judge_result found = shrunk(is_wrong_past_99, BY_THE_PLAN, 3);
    assert_int_equal(case_count(&found.failure.input), 1);
    assert_true(case_at(&found.failure.input, 0).values[0] < 1000);
    judge_result_free(&found);
}

TEST(a_limit_must_be_passed_by_a_margin) {
    assert_shrinks_to(needs_much_memory, batch_of("1 2 5 1000"), "1 1 282");

    made_up_program made_up = {.fault = needs_much_time};
    judge_target program = suspect_of(&made_up);
    trial failure = trial_run(&program, batch_of("1 1 1000"), default_run_options(&program, false));
    shrink(&program, &failure, &(shrink_settings){.seconds = 600});
    assert_string_equal(text_of(&failure.input).text, "1 1 218"); // 2.2 s
    trial_free(&failure);
}

static void has_an_xor_of_six_bits(made_up_case *at) {
    at->answer = at->grundy % 64 ? "YES" : "NO";
}

TEST(a_fault_of_one_grundy_value_shrinks_with_that_value_kept) {
    judge_result found = shrunk(has_an_xor_of_six_bits, BY_THE_PLAN, 600);
    test_case left = case_at(&found.failure.input, 0);
    uint64_t largest;
    assert_int_equal(value_count(&found.failure.input), 64);
    assert_int_equal(xor_of_rows(left.values, left.n, &largest), 64);
    assert_int_equal(largest, 1);
    judge_result_free(&found);
}

static void fails_in_two_ways(made_up_case *at) {
    if (at->largest > 50)
        crash(at);
    else
        flip(at);
}

TEST(the_verdict_is_kept) {
    assert_shrinks_to(fails_in_two_ways, batch_of("1 2 70 90"), "1 1 51");
}

static void crashes_slowly(made_up_case *at) {
    at->run->seconds = 0.5;
    at->run->idle_seconds = 0.5;
    crashes_on_large_values(at);
}

static void is_interrupted(made_up_case *at) {
    if (at->n < 3)
        at->run->status = RUN_CANCELLED;
    else
        crash(at);
}

TEST(shrinking_stops_when_its_time_is_up_or_a_run_is_abandoned) {
    judge_result found = shrunk(crashes_slowly, batch_of("1 1 800000000"), 3);
    assert_string_equal(text_of(&found.failure.input).text, "1 1 400000000");
    assert_int_equal(found.shrinking, SHRINKING_STOPPED);
    judge_result_free(&found);

    found = shrunk(is_interrupted, batch_of("1 8 9 9 9 9 9 9 9 9"), 600);
    assert_string_equal(text_of(&found.failure.input).text, "1 4 9 9 9 9");
    assert_int_equal(found.shrinking, SHRINKING_STOPPED);
    judge_result_free(&found);

    found = shrunk(crashes_on_large_values, batch_of("1 1 999999"), 0);
    assert_int_equal(found.shrinking, NOT_SHRUNK);
    judge_result_free(&found);
}

static int crashes_left;

static void crashes_a_few_times(made_up_case *at) {
    if (!at->options->uses_sanitizers && crashes_left-- > 0)
        crash(at);
}

TEST(a_failure_that_does_not_repeat_is_left_as_it_is) {
    for (int crashes = 1; crashes <= 5; crashes += 4) {
        crashes_left = crashes;
        judge_result found = shrunk(crashes_a_few_times, batch_of("1 2 8 9"), 600);
        assert_false(found.repeats);
        assert_string_equal(text_of(&found.failure.input).text, "1 2 8 9");
        judge_result_free(&found);
    }
    crashes_left = 6; // the first time, and five more
    judge_result found = shrunk(crashes_a_few_times, batch_of("1 1 1"), 600);
    assert_true(found.repeats);
    judge_result_free(&found);
}

static void overflows_with_luck(made_up_case *at) {
    if (!at->options->uses_sanitizers || at->largest <= 1000)
        return;
    crash(at);
    at->run->sanitizer_report = span_of(at->options->symbolize ? "with names" : "with none");
}

TEST(a_finding_of_the_checks_is_shrunk_with_them_and_then_gets_its_frames) {
    judge_result found = shrunk(overflows_with_luck, BY_THE_PLAN, 600);
    assert_string_equal(text_of(&found.failure.input).text, "1 1 1001");
    assert_string_equal(found.failure.run.sanitizer_report.text, "with names");
    assert_int_equal(found.normal_build_verdict, PASSED);
    judge_result_free(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_shrinks_to_the_least_that_shows_it),
        cmocka_unit_test(a_fault_that_small_values_show_needs_few_runs),
        cmocka_unit_test(a_limit_must_be_passed_by_a_margin),
        cmocka_unit_test(a_fault_of_one_grundy_value_shrinks_with_that_value_kept),
        cmocka_unit_test(the_verdict_is_kept),
        cmocka_unit_test(shrinking_stops_when_its_time_is_up_or_a_run_is_abandoned),
        cmocka_unit_test(a_failure_that_does_not_repeat_is_left_as_it_is),
        cmocka_unit_test(a_finding_of_the_checks_is_shrunk_with_them_and_then_gets_its_frames)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
