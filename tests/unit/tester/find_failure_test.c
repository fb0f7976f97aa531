// Verdicts, and the search for a first failure.
#include "fake_program.h"

// The answers are YES and NO.
static trial judged(run_status end, uint32_t exit_status, const char *output) {
    run_result canned =
        (run_result){.status = end, .exit_status = exit_status, .output = span_of(output)};
    judge_target program = suspect_of(NULL);
    program.run = run_canned;
    program.context = &canned;
    trial made = trial_run(&program, batch_of("2 1 1 1 2"), default_run_options(&program, false));
    test_input_free(&made.input);
    return made;
}

TEST(an_output_is_compared_word_by_word_in_any_letter_case) {
    static const struct {
        const char *output;
        verdict expected;
        size_t first_wrong_case;
    } table[] = {
        {"YES\nNO\n", PASSED, 2},   {" yEs\r\n\tno", PASSED, 2},  {"Y N", WRONG_ANSWER, 0},
        {"YES N", WRONG_ANSWER, 1}, {"YESS NO", WRONG_ANSWER, 0}, {"NO YES", WRONG_ANSWER, 0},
        {"NO NO", WRONG_ANSWER, 0}, {"YES YES", WRONG_ANSWER, 1}, {"YESNO", MISSING_OUTPUT, 0},
        {"", MISSING_OUTPUT, 0},    {"YES", MISSING_OUTPUT, 1},   {"YES NO NO", EXTRA_OUTPUT, 2}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        trial made = judged(RUN_EXITED, 0, table[i].output);
        assert_int_equal(made.verdict, table[i].expected);
        assert_int_equal(made.answers.first_wrong_case, table[i].first_wrong_case);
    }
}

TEST(how_a_run_ended_comes_before_its_answers) {
    static const struct {
        run_status status;
        verdict expected;
    } table[] = {{RUN_NOT_STARTED, NOT_JUDGED},
                 {RUN_CANCELLED, NOT_JUDGED},
                 {RUN_SANITIZER_DID_NOT_START, NOT_JUDGED},
                 {RUN_STDOUT_LIMIT, OUTPUT_FLOOD},
                 {RUN_STDERR_LIMIT, OUTPUT_FLOOD},
                 {RUN_FILE_LIMIT, OUTPUT_FLOOD},
                 {RUN_MEMORY_LIMIT, MEMORY_LIMIT},
                 {RUN_CPU_LIMIT, TIME_OUT},
                 {RUN_IDLE_LIMIT, TIME_OUT},
                 {RUN_KILLED, CRASH}};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        assert_int_equal(judged(table[i].status, 0, "YES NO").verdict, table[i].expected);
    assert_int_equal(judged(RUN_EXITED, 3, "YES NO").verdict, CRASH);
}

TEST(the_limits_are_a_judges_and_the_second_build_gets_more) {
    judge_target program = suspect_of(NULL);
    run_limits plain = default_run_options(&program, false).limits;
    assert_true(plain.seconds == 2 && plain.idle_seconds == 5);
    assert_true(plain.memory == 256 << 20 && plain.stack == 256 << 20 && plain.output == 1 << 20);
    program.limits.seconds = 0.1;
    run_limits checked = default_run_options(&program, true).limits;
    assert_true(checked.seconds == 4 && checked.memory == 1280 << 20 && checked.stack == 1 << 30);
}

static judge_result hunt_with(planted_fault *fault, unsigned jobs, bool has_sanitizer_build) {
    made_up_program made_up = {.fault = fault};
    judge_target program = suspect_of(&made_up);
    program.has_sanitizer_build = has_sanitizer_build ? has_a_second_build : NULL;
    return find_failure(&program, &(search_settings){.jobs = jobs});
}

static void uses_much_on_one_size(made_up_case *at) {
    if (at->options->uses_sanitizers)
        crash(at);
    if (at->n == 257 && at->grundy == 256) {
        at->run->seconds = at->options->exclusive ? 1.25 : 1.5;
        at->run->memory = 99 << 20;
    }
}

TEST(a_pass_counts_its_runs_and_times_the_slowest_alone) {
    made_up_program made_up = {.fault = uses_much_on_one_size};
    judge_target program = suspect_of(&made_up);
    judge_result found = find_failure(&program, &(search_settings){.jobs = 1});
    assert_int_equal(found.verdict, PASSED);
    assert_int_equal(found.runs, made_up.runs);
    assert_true(found.seconds.amount == 1.5 && found.memory.amount == 99 << 20);
    assert_string_equal(found.memory.step.name, "powers");

    judge_result side_by_side = hunt_with(uses_much_on_one_size, 3, false);
    assert_int_equal(side_by_side.runs, found.runs);
    assert_true(side_by_side.seconds.amount == 1.25);
    assert_string_equal(side_by_side.seconds.step.name, "powers");
}

static void fails_on_long_cases(made_up_case *at) {
    if (at->n > 20)
        flip(at);
}

TEST(the_first_failure_in_the_plan_wins_with_any_number_of_jobs) {
    judge_result one = hunt_with(fails_on_long_cases, 1, true);
    assert_int_equal(one.verdict, WRONG_ANSWER);
    assert_string_equal(one.step.name, "mixed");
    for (unsigned jobs = 2; jobs < 20; jobs += 3) {
        judge_result many = hunt_with(fails_on_long_cases, jobs, true);
        assert_string_equal(text_of(&many.failure.input).text, text_of(&one.failure.input).text);
        assert_int_equal(many.runs, one.runs);
        assert_int_equal(many.sanitizer_runs, one.runs + 1);
        judge_result_free(&many);
    }
    judge_result_free(&one);
}

static void is_slow_in_company(made_up_case *at) {
    if (at->n == 3 && !at->options->exclusive)
        at->run->seconds = 9;
}

static void is_slow_anyhow(made_up_case *at) {
    if (at->n == 3)
        at->run->seconds = 9;
}

TEST(a_time_out_counts_only_if_it_comes_again_alone) {
    judge_result found = hunt_with(is_slow_in_company, 2, false);
    assert_int_equal(found.verdict, PASSED);
    assert_int_equal(found.runs, hunt_with(NULL, 2, false).runs);
    found = hunt_with(is_slow_anyhow, 2, false);
    assert_int_equal(found.verdict, TIME_OUT);
    assert_int_equal(found.runs, 2);
    judge_result_free(&found);
}

static void is_reported(made_up_case *at) {
    crash(at);
    at->run->sanitizer_report = span_of("runtime error");
}

static void overruns_the_largest_case(made_up_case *at) {
    if (at->options->uses_sanitizers && at->n == CONTEST_MAX_TOTAL_SIZE)
        is_reported(at);
}

TEST(the_second_build_gets_the_small_inputs_and_one_of_the_largest) {
    made_up_program made_up = {.fault = overruns_the_largest_case};
    judge_target program = suspect_of(&made_up);
    program.has_sanitizer_build = has_a_second_build;
    program.inputs.most = NO_CAPS;
    judge_result found = find_failure(&program, &(search_settings){.jobs = 2});
    assert_int_equal(found.verdict, CRASH);
    assert_true(found.failure.options.uses_sanitizers);
    assert_string_equal(found.step.name, "uniform");
    assert_int_equal(found.sanitizer_runs, 12);
    judge_result_free(&found);
}

static void is_wrong_through_an_overrun(made_up_case *at) {
    if (at->options->uses_sanitizers)
        is_reported(at);
    else
        flip(at);
}

static void overruns_early_and_fails_late(made_up_case *at) {
    if (at->options->uses_sanitizers && at->n == 2)
        is_reported(at);
    fails_on_long_cases(at);
}

TEST(a_report_always_waits_for_the_checks) {
    judge_result found = hunt_with(is_wrong_through_an_overrun, 2, true);
    assert_int_equal(found.verdict, CRASH);
    assert_string_equal(found.failure.run.sanitizer_report.text, "runtime error");
    judge_result_free(&found);
    found = hunt_with(overruns_early_and_fails_late, 2, true);
    assert_int_equal(found.verdict, CRASH);
    assert_int_equal(found.step.stage, 0);
    judge_result_free(&found);
}

static void is_too_much_for_the_checks(made_up_case *at) {
    if (at->options->uses_sanitizers && at->n > 100)
        at->run->seconds = 99;
}

static atomic_int hiccups;

static void hiccups_with_checks(made_up_case *at) {
    if (at->options->uses_sanitizers && at->cases == 1 && at->n == 1 && hiccups-- > 0)
        crash(at);
}

static void never_starts_with_checks(made_up_case *at) {
    if (at->options->uses_sanitizers)
        at->run->status = RUN_SANITIZER_DID_NOT_START;
}

TEST(the_second_build_fails_a_program_only_for_a_reason) {
    judge_result found = hunt_with(is_too_much_for_the_checks, 2, true);
    assert_int_equal(found.verdict, PASSED);
    assert_true(found.skipped_sanitizer_runs > 0);
    assert_int_equal(found.sanitizer_runs + found.skipped_sanitizer_runs, found.runs);

    hiccups = 1;
    found = hunt_with(hiccups_with_checks, 2, true);
    assert_int_equal(found.verdict, PASSED);
    assert_int_equal(found.sanitizer_runs, found.runs);
    hiccups = 2;
    found = hunt_with(hiccups_with_checks, 2, true);
    assert_int_equal(found.verdict, CRASH);
    judge_result_free(&found);

    found = hunt_with(never_starts_with_checks, 2, true);
    assert_int_equal(found.verdict, NOT_JUDGED);
    judge_result_free(&found);
}

static void crashes_past_the_caps(made_up_case *at) {
    if (at->n > 4 || at->largest > 5 || at->cases > 100)
        crash(at);
}

TEST(caps_hold_for_the_hacks_too) {
    made_up_program made_up = {.fault = crashes_past_the_caps};
    judge_target program = suspect_of(&made_up);
    program.inputs.most = (input_caps){4, 5};
    size_t without_hacks = find_failure(&program, &(search_settings){.jobs = 2}).runs;
    program.inputs.has_hacks = true;
    judge_result found = find_failure(&program, &(search_settings){.jobs = 2});
    assert_int_equal(found.verdict, PASSED);
    assert_int_equal(found.runs, without_hacks + 31);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_output_is_compared_word_by_word_in_any_letter_case),
        cmocka_unit_test(how_a_run_ended_comes_before_its_answers),
        cmocka_unit_test(the_limits_are_a_judges_and_the_second_build_gets_more),
        cmocka_unit_test(a_pass_counts_its_runs_and_times_the_slowest_alone),
        cmocka_unit_test(the_first_failure_in_the_plan_wins_with_any_number_of_jobs),
        cmocka_unit_test(a_time_out_counts_only_if_it_comes_again_alone),
        cmocka_unit_test(the_second_build_gets_the_small_inputs_and_one_of_the_largest),
        cmocka_unit_test(a_report_always_waits_for_the_checks),
        cmocka_unit_test(the_second_build_fails_a_program_only_for_a_reason),
        cmocka_unit_test(caps_hold_for_the_hacks_too)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
