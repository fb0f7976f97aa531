// What the report says about each kind of result.
#include "report_fixture.h"

static report_options options;

static int reset_options(void **state) {
    options = (report_options){.enigmatic_command = "enigmatic"};
    return set_up(state);
}

#define WITH_OPTIONS(test) cmocka_unit_test_setup_teardown(test, reset_options, tear_down)

static const char *report(void) {
    options.out = capture_output();
    print_report(&result, &settings, &options);
    fclose(options.out);
    return printed;
}

TEST(a_pass_is_two_lines_and_says_what_was_checked) {
    result.tests.peak_seconds.amount = 1;
    result.tests.peak_memory.amount = (5 << 20) - 9;
    result.sanitized.has_library_checks = true;
    assert_string_equal(
        report(),
        "PASSED: 76 inputs, in at most 1.00 s and 5 MB\n"
        "Checks:   13 inputs also ran with the sanitizers and the C++ library's checks\n");
    result.sanitized.has_library_checks = false;
    result.tests.skipped_sanitizer_runs = 2;
    assert_has(report(), "with the sanitizers; 2 skipped");
    result.sanitized = (built_program){.has_library_checks = true};
    assert_has(report(), "library's checks; this toolchain has no sanitizers");
    result.sanitized.has_library_checks = false;
    assert_has(report(), "Checks:   none");
    result.language = language_of("F.py");
    assert_lacks(report(), "Checks:");
    options.has_colour = true;
    assert_has(report(), "\033[1;32mPASSED\033[0m");
}

TEST(a_partial_pass_says_so_in_its_first_line) {
    settings.plan.has_hacks = false;
    assert_has(report(), "PASSED (partial: no hacks)");
    settings.plan.caps.size = 4;
    assert_has(report(),
               "PASSED (partial: at most 4 values in a case, values up to 1,000,000,000)");
    static const char *const table[][2] = {{"1 2 1 1000000000", NULL},
                                           {"0", "limits: t must be from 1 to 10000"},
                                           {"2 1 1 0", "limits in case 2: n must be from 1"},
                                           {"1 2 3 0", "limits in case 1: a value must be from 1"},
                                           {"1 1 1000000001", "\"1000000001\"."},
                                           {"10001", "limits: t must be"},
                                           {"1 300001", "limits in case 1: n must be"}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        user_input own = {"in", parse_input(table[i][0])};
        settings.user_inputs = &own;
        settings.user_input_count = 1;
        assert_has(report(), "PASSED (partial: only your input)");
        assert_true(table[i][1] ? strstr(printed, table[i][1]) != NULL : !strstr(printed, "Note"));
        test_input_free(&own.input);
    }
}

TEST(a_pass_warns_past_half_of_a_limit) {
    result.tests.peak_seconds = (peak_usage){1.5, {7, "a-hack", .is_hack = true}};
    result.tests.peak_memory.amount = 192 << 20;
    result.limit_warning = "Little stack.";
    assert_has(report(),
               "Warning:  The program used 75% of the time limit on an input of stage 8: a-hack.\n"
               "Warning:  The program used 75% of the memory limit");
    assert_has(printed, "Note:     Little stack.\n");
}

TEST(a_wrong_answer_does_not_give_the_solution_away) {
    settings.plan.rules.convention = ENIG_MISERE;
    settings.limits = default_limits(0.5, 64 << 20);
    fail_on("2 1 2 2 7 7", RUN_EXITED, "YES YES", "debug output");
    result.tests.failure.answers = (output_comparison){2, 1, span_of("no")};
    result.verdict = result.tests.failure.verdict = WRONG_ANSWER;
    result.normal.warnings = span_of("F.cc:1: warning: unset\n");
    result.tests.mistake = (diagnosis){"label", "A sentence."};
    assert_string_equal(report(),
                        "WRONG ANSWER in case 2 of 2\n"
                        "Input:    2 cases, 3 values\n    2\n    1\n    2\n    2\n    7 7\n"
                        "Expected: YES for case 2\n"
                        "Got:      \"no\"\n"
                        "The compiler warns:\n    F.cc:1: warning: unset\n"
                        "Mistake:  A sentence.\n"
                        "Failed:   stage 1 of 8: every position of up to 7 values from 1 to 7\n"
                        "Spoiler:  The next command shows the whole solution of the problem.\n"
                        "Explain:  enigmatic explain --misere 7 7\n"
                        "Again:    printf '2\\n1\\n2\\n2\\n7 7\\n' | enigmatic stress --misere "
                        "--time-limit 0.5 --memory-limit 64 --input - 'my F.cc'\n");
    fail_on("1 1 1", RUN_EXITED, "Alice", "");
    assert_has(report(), "\"Alice\", but an answer is the word YES or NO");
    assert_lacks(printed, "Explain");
    assert_lacks(printed, "Spoiler");
    result.limit_warning = "Little stack.";
    assert_has(report(), "Note:     Little stack.\n");
}

TEST(a_large_input_is_named_by_its_file) {
    settings.plan.rules.game = enig_games[1];
    fail_on("2 300", RUN_EXITED, "NO YES", "");
    result.tests.shrink_status = SHRINKING_STOPPED;
    assert_lacks(report(), "Again");
    options.input_file = "a b";
    assert_has(
        report(),
        "300 values (shrinking ran out of time; see --shrink-time), saved in 'a b'\nExpected");
    assert_has(printed, "Explain:  enigmatic explain --game staircase --input 'a b' --case 2\n");
    options.input_file = "-a.in";
    assert_has(report(), "stress --game staircase --input ./-a.in 'my F.cc'\n");
    options.input_file = "a b";
    result.submission.kind = SUBMISSION_COMMAND;
    options.was_interrupted = true;
    assert_has(report(), "(shrinking was interrupted)");
    assert_has(printed, "Again:    'my F.cc' < 'a b'\n");
}

TEST(each_failure_has_its_first_line) {
    static const struct {
        run_status status;
        const char *output, *expected;
    } table[] = {
        {RUN_EXITED, "", "MISSING OUTPUT: 0 tokens for 1 case\n"},
        {RUN_EXITED, "1: \033YES", "EXTRA OUTPUT: 2 tokens for 1 case\n"},
        {RUN_EXITED, "1: \033YES", "Its output:\n    1: \\x1bYES\n"},
        {RUN_KILLED, "YES", "CRASH: signal 11\n"},
        {RUN_KILLED, "YES", "every answer right, but the program did not exit normally"},
        {RUN_KILLED, "debugging", "Its output:\n    debugging\n"},
        {RUN_CPU_LIMIT, "YE", "TIME-OUT: still running after 2 s of CPU time\n"},
        {RUN_CPU_LIMIT, "YE", "    1\nFailed:"},
        {RUN_IDLE_LIMIT, "", "TIME-OUT: still running after 5 s asleep"},
        {RUN_MEMORY_LIMIT, "", "MEMORY LIMIT: more than 256 MB\n"},
        {RUN_STDOUT_LIMIT, "YES YES", "OUTPUT FLOOD: more than 1 MiB on standard output\n"},
        {RUN_STDERR_LIMIT, "", "OUTPUT FLOOD: more than 64 MiB on standard error\n"},
        {RUN_FILE_LIMIT, "", "OUTPUT FLOOD: more than 64 MiB in files\n"}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        fail_on("1 1 1", table[i].status, table[i].output, "");
        assert_has(report(), table[i].expected);
    }
    result.tests.failed_test = (test_info){7, "a-shape", true, {"What it aims at"}};
    result.tests.is_repeatable = false;
    assert_has(report(), "does not repeat");
    assert_has(printed, "stage 8 of 8, on the hack a-shape. What it aims at.\n");
    result.verdict = COMPILE_ERROR;
    result.normal.status.log = span_of("F.cc:1:\terror\r\n");
    assert_string_equal(report(), "COMPILE ERROR\n    F.cc:1:    error\n");
}

TEST(a_sanitizer_error_has_its_location_and_says_that_the_normal_build_passed) {
    fail_on("1 1 1", RUN_KILLED, "", "debug output\n");
    result.tests.normal_build_verdict = PASSED;
    assert_has(report(), "Note:     Only the sanitizer build fails here");
    result.tests.failure.run.sanitizer_report = span_of("ERROR");
    assert_has(report(), "CRASH: a sanitizer found an error\n");
    result.crash =
        (crash_summary){.lines = span_of("heap-buffer-overflow\n"), .location = "my F.cc:14"};
    assert_has(report(), "CRASH: a sanitizer found an error at my F.cc:14\n");
    assert_has(printed, "The cause:\n    heap-buffer-overflow\nNote:     Without sanitizers");
    assert_lacks(printed, "debug output");
    result.crash.is_abort = true;
    assert_has(report(), "CRASH: a sanitizer found an error at my F.cc:14\n");
    result.tests.normal_build_verdict = CRASH;
    assert_has(report(), "CRASH: the program aborted at my F.cc:14\n");
}

TEST(long_standard_error_keeps_its_first_and_last_lines) {
    fail_on("1 1 1", RUN_KILLED, "", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n");
    assert_has(report(), "error:\n    1\n    2\n    3\n    4\n    5\n    (2 more lines)\n    8\n");
    assert_has(printed, "    11\n    12\n");
    fail_on("1 1 1", RUN_KILLED, "", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n");
    assert_has(report(), "    5\n    6\n    7\n");
}

TEST(of_several_user_inputs_the_failing_one_and_each_invalid_one_are_named) {
    user_input inputs[] = {{"a.in", parse_input("1 1 1")}, {"b.in", parse_input("1 1 0")}};
    settings.user_inputs = inputs;
    settings.user_input_count = COUNT_OF(inputs);
    assert_has(report(), "PASSED (partial: only your inputs)");
    assert_has(printed, "The input b.in is outside");
    assert_lacks(printed, "a.in");
    fail_on("1 1 1", RUN_EXITED, "NO", "");
    result.tests.failed_test.name = "a.in";
    assert_has(report(), "Failed:   the input a.in\n");
    test_input_free(&inputs[0].input);
    test_input_free(&inputs[1].input);
}

TEST(a_compile_error_names_the_compiler_and_how_to_choose_another) {
    result.verdict = COMPILE_ERROR;
    result.normal.status.log = span_of("F.cc:1: error\n");
    result.normal.compiler = "g++ 12.2.0";
    result.normal.modes_tried = "C++17, C++23";
    result.normal.compiler_variable = "CXX";
    assert_has(report(), "error\nCompiler: g++ 12.2.0\nTried:    C++17, C++23\n");
    assert_has(printed, "variable CXX");
    assert_lacks(printed, "judge");
}

TEST(a_build_mode_other_than_the_first_is_named) {
    result.normal.mode = 1;
    assert_has(report(), "Note:     The source builds as C++23, but not as C++17.\n");
    result.language = language_of("F.rs");
    fail_on("1 1 1", RUN_EXITED, "NO", "");
    assert_has(report(), "builds as Rust 2024, but not as Rust 2021.");
}

TEST(a_students_report_ends_with_the_other_sources) {
    const result_row files[] = {
        {.file = "c/s/lib/gen.py", EXTRA_OUTPUT, .cause = "too much", .student_path_length = 3},
        {.file = "c/s/F.cc", NOT_JUDGED, .cause = "no compiler", .student_path_length = 3},
        {.file = "c/s/old.py", CRASH, .cause = "\033[2J", .student_path_length = 3},
        {.file = "c/s/G.java",
         CRASH,
         .cause = "no main",
         .student_path_length = 3,
         .is_no_program = true}};
    options.student_row = &(result_row){.file = "c/s/F.cc", .files = files, .file_count = 4};
    set_not_judged(&result, span_of("its log\n"), "no compiler");
    result.notes = STRING_LIST("not tested: F.zip");
    assert_string_equal(
        report(),
        "NOT JUDGED\n"
        "Reason:   no compiler\n    its log\n"
        "Note:     Not tested: F.zip.\n"
        "Also:     lib/gen.py: EXTRA OUTPUT: too much\n"
        "Also:     old.py: CRASH: \\x1b[2J\n"
        "Also:     G.java: CRASH: it is not a program by itself, which is fine for a helper\n");
}

TEST(missing_sanitizers_are_put_down_to_their_real_cause) {
    result.sanitized = (built_program){.why_no_sanitizers = "ulimit -v is set"};
    assert_has(report(), "Checks:   none: ulimit -v is set\n");
}

TEST(a_denied_permission_is_explained_unless_the_run_had_the_users_rights) {
    static const char *const errors[] = {
        "PermissionError: [Errno 13]", "IOException: Permission denied",
        "java.nio.file.AccessDeniedException: /tmp/1", "open /x: permission denied"};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        fail_on("1 1 1", RUN_KILLED, "", errors[i]);
        assert_has(report(), "may write only in");
    }
    result.submission.kind = SUBMISSION_COMMAND;
    assert_lacks(report(), "may write only in");
    result.submission.kind = SUBMISSION_SOURCE;
    settings.confinement = &(confinement){0};
    assert_has(report(), "may read only its author's own files");
    settings.confinement = NULL;
    fail_on("1 1 1", RUN_KILLED, "", "IndexError");
    assert_lacks(report(), "may write only in");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_OPTIONS(a_pass_is_two_lines_and_says_what_was_checked),
        WITH_OPTIONS(a_partial_pass_says_so_in_its_first_line),
        WITH_OPTIONS(a_pass_warns_past_half_of_a_limit),
        WITH_OPTIONS(a_wrong_answer_does_not_give_the_solution_away),
        WITH_OPTIONS(a_large_input_is_named_by_its_file),
        WITH_OPTIONS(each_failure_has_its_first_line),
        WITH_OPTIONS(a_sanitizer_error_has_its_location_and_says_that_the_normal_build_passed),
        WITH_OPTIONS(long_standard_error_keeps_its_first_and_last_lines),
        WITH_OPTIONS(of_several_user_inputs_the_failing_one_and_each_invalid_one_are_named),
        WITH_OPTIONS(a_compile_error_names_the_compiler_and_how_to_choose_another),
        WITH_OPTIONS(a_build_mode_other_than_the_first_is_named),
        WITH_OPTIONS(a_students_report_ends_with_the_other_sources),
        WITH_OPTIONS(missing_sanitizers_are_put_down_to_their_real_cause),
        WITH_OPTIONS(a_denied_permission_is_explained_unless_the_run_had_the_users_rights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
