// Tests the verdict on a single run, and the search for the first input that a program fails.
#include "fake_program.h"

#include <sched.h>
#include <time.h>

// ---- Verdicts

// Judges a run with this status and output, on two cases whose right answers are YES and NO.
static trial judge_canned_run(run_status status, uint32_t exit_status, const char *output) {
    run_result canned =
        (run_result){.status = status, .exit_status = exit_status, .output = span_of(output)};
    judge_target program = target_for(NULL);
    program.run = run_canned;
    program.context = &canned;
    trial result =
        trial_run(&program, parse_input("2 1 1 1 2"), default_run_options(&program, false));
    test_input_free(&result.input);
    return result;
}

TEST(output_is_compared_token_by_token_in_any_letter_case) {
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
        trial result = judge_canned_run(RUN_EXITED, 0, table[i].output);
        assert_int_equal(result.verdict, table[i].expected);
        assert_int_equal(result.answers.first_wrong_case, table[i].first_wrong_case);
    }
}

TEST(a_failed_run_gets_its_verdict_even_with_right_answers) {
    static const struct {
        run_status status;
        verdict expected;
    } table[] = {{RUN_SYSTEM_ERROR, NOT_JUDGED},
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
        assert_int_equal(judge_canned_run(table[i].status, 0, "YES NO").verdict, table[i].expected);
    assert_int_equal(judge_canned_run(RUN_EXITED, 3, "YES NO").verdict, CRASH);
}

TEST(the_sanitizer_build_gets_higher_limits_than_the_contest) {
    judge_target program = target_for(NULL);
    run_limits normal = default_run_options(&program, false).limits;
    assert_true(normal.seconds == 2 && normal.idle_seconds == 5);
    assert_true(default_limits(30, 1).idle_seconds == 61);
    assert_true(normal.memory == 256 << 20 && normal.stack == 256 << 20 &&
                normal.output == 1 << 20);
    program.limits.seconds = 0.1;
    run_limits sanitizer = default_run_options(&program, true).limits;
    assert_true(sanitizer.seconds == 4 && sanitizer.memory == 1280 << 20 &&
                sanitizer.stack == 1 << 30);
}

// ---- The search with the normal build

static judge_result find_failure_with(planted_bug *bug, unsigned jobs, bool has_sanitizer_build) {
    fake_program fake = {.bug = bug};
    judge_target program = target_for(&fake);
    program.wait_for_sanitizer_build = has_sanitizer_build ? always_has_sanitizer_build : NULL;
    return find_failure(&program, &(search_settings){.jobs = jobs});
}

// Only the stage of powers of two has this case. The crash shows any use of a sanitizer build that
// does not exist.
static void is_costly_on_one_case(fake_case *current) {
    if (current->options->uses_sanitizers)
        crash(current);
    if (current->n == 257 && current->grundy == 256) {
        current->run->seconds = 1.5;
        current->run->peak_memory = 99 << 20;
    }
}

TEST(a_pass_reports_its_run_count_and_peak_usage) {
    fake_program fake = {.bug = is_costly_on_one_case};
    judge_target program = target_for(&fake);
    judge_result result = find_failure(&program, &(search_settings){.jobs = 1});
    assert_int_equal(result.verdict, PASSED);
    assert_int_equal(result.passed_runs, fake.run_count);
    assert_true(result.peak_seconds.amount == 1.5 && result.peak_memory.amount == 99 << 20);
    assert_string_equal(result.peak_memory.test.name, "powers");

    judge_result parallel = find_failure_with(is_costly_on_one_case, 3, false);
    assert_int_equal(parallel.passed_runs, result.passed_runs);
    assert_true(parallel.peak_seconds.amount == 1.5);
    assert_string_equal(parallel.peak_seconds.test.name, "powers");
}

static void fails_on_long_cases(fake_case *current) {
    if (current->n > 20)
        flip_answer(current);
}

TEST(the_first_failure_in_the_plan_is_reported_with_any_number_of_jobs) {
    judge_result serial = find_failure_with(fails_on_long_cases, 1, true);
    assert_int_equal(serial.verdict, WRONG_ANSWER);
    assert_string_equal(serial.failed_test.name, "mixed");
    for (unsigned jobs = 2; jobs < 20; jobs += 3) {
        judge_result parallel = find_failure_with(fails_on_long_cases, jobs, true);
        assert_string_equal(input_as_line(&parallel.failure.input).text,
                            input_as_line(&serial.failure.input).text);
        assert_int_equal(parallel.passed_runs, serial.passed_runs);
        assert_int_equal(parallel.sanitizer_runs, serial.passed_runs + 1);
        judge_result_free(&parallel);
    }
    judge_result_free(&serial);
}

static void is_slow_unless_exclusive(fake_case *current) {
    if (current->n == 3 && !current->options->exclusive)
        current->run->seconds = 9;
}

static void is_always_slow(fake_case *current) {
    if (current->n == 3)
        current->run->seconds = 9;
}

TEST(a_time_out_counts_only_if_it_repeats_in_an_exclusive_run) {
    judge_result result = find_failure_with(is_slow_unless_exclusive, 2, false);
    assert_int_equal(result.verdict, PASSED);
    assert_int_equal(result.passed_runs, find_failure_with(NULL, 2, false).passed_runs);
    result = find_failure_with(is_always_slow, 2, false);
    assert_int_equal(result.verdict, TIME_OUT);
    assert_int_equal(result.passed_runs, 2);
    judge_result_free(&result);
}

// Wraps a right program. Its first run on the input "1\n1\n1\n", the first test of the plan, times
// out. Which run that is does not depend on how the threads are scheduled.
typedef struct {
    fake_program fake;
    atomic_int active_runs;
    atomic_int first_test_runs;
    atomic_int exclusive_runs;
    bool was_rerun_exclusive;
    int active_runs_during_rerun;
} run_recorder;

static run_result time_out_once(void *context, span input, const run_options *options) {
    run_recorder *recorder = context;
    int active_runs = ++recorder->active_runs;
    if (options->exclusive)
        recorder->exclusive_runs++;
    run_result run = run_fake_program(&recorder->fake, input, options);
    if (strcmp(input.text, "1\n1\n1\n") == 0) {
        recorder->first_test_runs++;
        if (recorder->first_test_runs == 1) {
            run.status = RUN_CPU_LIMIT;
        } else {
            recorder->was_rerun_exclusive = options->exclusive;
            recorder->active_runs_during_rerun = active_runs;
        }
    }
    recorder->active_runs--;
    return run;
}

// The rerun must be marked exclusive even with one job, because other submissions may be running.
TEST(a_time_out_is_rerun_once_on_the_same_input_with_no_other_run) {
    for (unsigned jobs = 1; jobs <= 4; jobs++) {
        run_recorder recorder = {0};
        judge_target program = target_for(NULL);
        program.run = time_out_once;
        program.context = &recorder;
        judge_result result = find_failure(&program, &(search_settings){.jobs = jobs});
        assert_int_equal(recorder.first_test_runs, 2);
        assert_true(recorder.was_rerun_exclusive);
        assert_int_equal(recorder.active_runs_during_rerun, 1);
        assert_int_equal(recorder.exclusive_runs, 1);
        assert_int_equal(result.verdict, PASSED);
    }
}

// ---- The search with the sanitizer build

static void trigger_sanitizer(fake_case *current) {
    crash(current);
    current->run->sanitizer_report = span_of("runtime error");
}

static void overflows_buffer_at_max_size(fake_case *current) {
    if (current->options->uses_sanitizers && current->n == CONTEST_MAX_TOTAL_SIZE)
        trigger_sanitizer(current);
}

TEST(the_sanitizer_build_gets_the_small_inputs_and_one_of_the_maximum_size) {
    fake_program fake = {.bug = overflows_buffer_at_max_size};
    judge_target program = target_for(&fake);
    program.wait_for_sanitizer_build = always_has_sanitizer_build;
    program.plan.caps = NO_CAPS;
    judge_result result = find_failure(&program, &(search_settings){.jobs = 2});
    assert_int_equal(result.verdict, CRASH);
    assert_true(result.failure.options.uses_sanitizers);
    assert_string_equal(result.failed_test.name, "uniform");
    assert_int_equal(result.sanitizer_runs, 12);
    judge_result_free(&result);
}

static void is_wrong_because_of_buffer_overflow(fake_case *current) {
    if (current->options->uses_sanitizers)
        trigger_sanitizer(current);
    else
        flip_answer(current);
}

static void overflows_buffer_early_and_is_wrong_later(fake_case *current) {
    if (current->options->uses_sanitizers && current->n == 2)
        trigger_sanitizer(current);
    fails_on_long_cases(current);
}

TEST(a_sanitizer_report_replaces_a_failure_on_the_same_or_a_later_test) {
    judge_result result = find_failure_with(is_wrong_because_of_buffer_overflow, 2, true);
    assert_int_equal(result.verdict, CRASH);
    assert_string_equal(result.failure.run.sanitizer_report.text, "runtime error");
    judge_result_free(&result);
    result = find_failure_with(overflows_buffer_early_and_is_wrong_later, 2, true);
    assert_int_equal(result.verdict, CRASH);
    assert_int_equal(result.failed_test.stage, 0);
    judge_result_free(&result);
}

static void times_out_with_sanitizers(fake_case *current) {
    if (current->options->uses_sanitizers && current->n > 100)
        current->run->seconds = 99;
}

static atomic_int crashes_left;

static void is_flaky_with_sanitizers(fake_case *current) {
    if (current->options->uses_sanitizers && current->case_count == 1 && current->n == 1 &&
        crashes_left-- > 0)
        crash(current);
}

static void never_starts_with_sanitizers(fake_case *current) {
    if (current->options->uses_sanitizers)
        current->run->status = RUN_SANITIZER_DID_NOT_START;
}

TEST(the_sanitizer_build_does_not_fail_a_program_for_limits_or_a_single_crash) {
    judge_result result = find_failure_with(times_out_with_sanitizers, 2, true);
    assert_int_equal(result.verdict, PASSED);
    assert_true(result.skipped_sanitizer_runs > 0);
    assert_int_equal(result.sanitizer_runs + result.skipped_sanitizer_runs, result.passed_runs);

    crashes_left = 1;
    result = find_failure_with(is_flaky_with_sanitizers, 2, true);
    assert_int_equal(result.verdict, PASSED);
    assert_int_equal(result.sanitizer_runs, result.passed_runs);
    crashes_left = 2;
    result = find_failure_with(is_flaky_with_sanitizers, 2, true);
    assert_int_equal(result.verdict, CRASH);
    judge_result_free(&result);

    result = find_failure_with(never_starts_with_sanitizers, 2, true);
    assert_int_equal(result.verdict, NOT_JUDGED);
    judge_result_free(&result);
}

static void crashes_above_the_caps(fake_case *current) {
    if (current->n > 4 || current->max_value > 5 || current->case_count > 100)
        crash(current);
}

static void crashes_on_long_cases_and_never_starts_with_sanitizers(fake_case *current) {
    never_starts_with_sanitizers(current);
    if (!current->options->uses_sanitizers && current->n > 20)
        crash(current);
}

TEST(a_sanitizer_run_without_a_verdict_does_not_hide_a_later_failure) {
    judge_result result =
        find_failure_with(crashes_on_long_cases_and_never_starts_with_sanitizers, 2, true);
    assert_int_equal(result.verdict, CRASH);
    assert_false(result.failure.options.uses_sanitizers);
    judge_result_free(&result);
}

TEST(caps_also_apply_to_the_hacks) {
    fake_program fake = {.bug = crashes_above_the_caps};
    judge_target program = target_for(&fake);
    program.plan.caps = (input_caps){4, 5};
    size_t runs_without_hacks = find_failure(&program, &(search_settings){.jobs = 2}).passed_runs;
    program.plan.has_hacks = true;
    judge_result result = find_failure(&program, &(search_settings){.jobs = 2});
    assert_int_equal(result.verdict, PASSED);
    assert_int_equal(result.passed_runs, runs_without_hacks + 31);
}

// ---- The user's own inputs

// Judges the program on one user input for each size. An input is a single case of that many ones,
// and the inputs are named "a", "b", "c" and "d".
static judge_result judge_user_inputs(planted_bug *bug, unsigned jobs, const uint64_t *sizes,
                                      size_t count) {
    user_input inputs[] = {{.name = "a"}, {.name = "b"}, {.name = "c"}, {.name = "d"}};
    for (size_t i = 0; i < count; i++) {
        uint64_t *values = test_input_add_case(&inputs[i].input, (size_t)sizes[i]);
        for (size_t j = 0; j < sizes[i]; j++)
            values[j] = 1;
    }
    fake_program fake = {.bug = bug};
    judge_target program = target_for(&fake);
    program.wait_for_sanitizer_build = always_has_sanitizer_build;
    program.plan.caps = NO_CAPS;
    judge_result result = find_failure(
        &program,
        &(search_settings){.user_inputs = inputs, .user_input_count = count, .jobs = jobs});
    for (size_t i = 0; i < count; i++)
        test_input_free(&inputs[i].input);
    return result;
}

static void takes_longer_on_larger_cases(fake_case *current) {
    current->run->seconds = (double)current->n / 1e6;
}

TEST(all_user_inputs_run_with_both_builds_instead_of_the_plan) {
    for (unsigned jobs = 1; jobs <= 5; jobs++) {
        // In the plan, the sanitizer build would not get an input of 100,000 values.
        judge_result result =
            judge_user_inputs(takes_longer_on_larger_cases, jobs, ARRAY(3, 100000, 0, 2));
        assert_int_equal(result.verdict, PASSED);
        assert_int_equal(result.passed_runs, 4);
        assert_int_equal(result.sanitizer_runs, 4);
        assert_string_equal(result.peak_seconds.test.name, "b");
    }
}

TEST(the_first_failing_user_input_is_reported_by_name) {
    for (unsigned jobs = 1; jobs <= 5; jobs++) {
        judge_result result = judge_user_inputs(fails_on_long_cases, jobs, ARRAY(1, 5, 40, 30));
        assert_int_equal(result.verdict, WRONG_ANSWER);
        assert_string_equal(result.failed_test.name, "c");
        assert_int_equal(value_count(&result.failure.input), 40);
        assert_int_equal(result.passed_runs, 2);
        judge_result_free(&result);

        result =
            judge_user_inputs(overflows_buffer_early_and_is_wrong_later, jobs, ARRAY(1, 2, 40, 2));
        assert_int_equal(result.verdict, CRASH);
        assert_string_equal(result.failed_test.name, "b");
        judge_result_free(&result);
    }
}

static void times_out_on_500_and_overflows_on_7(fake_case *current) {
    if (current->options->uses_sanitizers && current->n == 500)
        current->run->seconds = 99;
    if (current->options->uses_sanitizers && current->n == 7)
        trigger_sanitizer(current);
}

TEST(a_user_input_that_is_too_much_for_the_sanitizers_hides_no_other) {
    for (unsigned jobs = 1; jobs <= 5; jobs++) {
        judge_result result =
            judge_user_inputs(times_out_on_500_and_overflows_on_7, jobs, ARRAY(500, 3, 900, 500));
        assert_int_equal(result.verdict, PASSED);
        assert_int_equal(result.sanitizer_runs, 2);
        assert_int_equal(result.skipped_sanitizer_runs, 2);

        result = judge_user_inputs(times_out_on_500_and_overflows_on_7, jobs, ARRAY(500, 3, 7));
        assert_int_equal(result.verdict, CRASH);
        assert_string_equal(result.failed_test.name, "c");
        judge_result_free(&result);
    }
}

static atomic_bool has_second_input_run;

// Both inputs fail, but the run on the first waits for the run on the second. If the inputs do not
// run in parallel, the wait gives up and the first input passes.
static void fails_second_input_first(fake_case *current) {
    if (current->options->uses_sanitizers)
        return;
    time_t deadline = time(NULL) + 30;
    if (current->n == 2)
        has_second_input_run = true;
    while (!has_second_input_run && time(NULL) < deadline)
        sched_yield();
    if (has_second_input_run)
        crash(current);
}

TEST(user_inputs_run_in_parallel_but_the_earlier_failure_is_reported) {
    judge_result result = judge_user_inputs(fails_second_input_first, 2, ARRAY(1, 2));
    assert_int_equal(result.verdict, CRASH);
    assert_string_equal(result.failed_test.name, "a");
    judge_result_free(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(output_is_compared_token_by_token_in_any_letter_case),
        cmocka_unit_test(a_failed_run_gets_its_verdict_even_with_right_answers),
        cmocka_unit_test(the_sanitizer_build_gets_higher_limits_than_the_contest),
        cmocka_unit_test(a_pass_reports_its_run_count_and_peak_usage),
        cmocka_unit_test(the_first_failure_in_the_plan_is_reported_with_any_number_of_jobs),
        cmocka_unit_test(a_time_out_counts_only_if_it_repeats_in_an_exclusive_run),
        cmocka_unit_test(a_time_out_is_rerun_once_on_the_same_input_with_no_other_run),
        cmocka_unit_test(the_sanitizer_build_gets_the_small_inputs_and_one_of_the_maximum_size),
        cmocka_unit_test(a_sanitizer_report_replaces_a_failure_on_the_same_or_a_later_test),
        cmocka_unit_test(the_sanitizer_build_does_not_fail_a_program_for_limits_or_a_single_crash),
        cmocka_unit_test(a_sanitizer_run_without_a_verdict_does_not_hide_a_later_failure),
        cmocka_unit_test(caps_also_apply_to_the_hacks),
        cmocka_unit_test(all_user_inputs_run_with_both_builds_instead_of_the_plan),
        cmocka_unit_test(the_first_failing_user_input_is_reported_by_name),
        cmocka_unit_test(a_user_input_that_is_too_much_for_the_sanitizers_hides_no_other),
        cmocka_unit_test(user_inputs_run_in_parallel_but_the_earlier_failure_is_reported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
