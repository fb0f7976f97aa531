// What each report says of a made-up result.
#include "fake_program.h"

#include "tester/crash_summary.h"
#include "tester/report/row.h"

static tester_settings settings;
static tester_result result;
static report_settings how;
static char printed[1 << 14];
static arena memory;

static int start_afresh(__attribute__((unused)) void **state) {
    static const char *const name[] = {"my F.cc", NULL};
    settings = (tester_settings){.inputs = {MAIN_RULES, 1, NO_CAPS, true},
                                 .limits = default_limits(2, 256 << 20)};
    result = (tester_result){.of = {A_SOURCE, {name, 1}}, .in = language_of("F.cc")};
    result.plain.source_names = result.of.command;
    result.findings = (judge_result){
        .runs = 76, .sanitizer_runs = 13, .repeats = true, .normal_build_verdict = NOT_JUDGED};
    how = (report_settings){.own_program = "enigmatic", .settings = &settings};
    return 0;
}

static int tidy_up(__attribute__((unused)) void **state) {
    tester_result_free(&result);
    arena_free(&memory);
    return 0;
}

static FILE *open_printed(void) {
    return fmemopen(printed, sizeof printed, "w");
}

static const char *report(void) {
    how.to = open_printed();
    print_report(&how, &result);
    fclose(how.to);
    return printed;
}

static void fail_on(const char *input, run_status end, const char *output, const char *errors) {
    run_result canned = (run_result){end, .error = "signal 11", .output = span_of(output),
                                     .errors = span_of(errors)};
    judge_target program = {run_canned, .context = &canned, .inputs = settings.inputs,
                            .limits = settings.limits};
    trial_replace(&result.findings.failure,
                  trial_run(&program, batch_of(input), default_run_options(&program, false)));
    result.verdict = result.findings.failure.verdict;
}

TEST(a_pass_is_two_lines_and_says_what_was_checked) {
    result.findings.seconds.amount = 1;
    result.findings.memory.amount = (5 << 20) - 9;
    result.checked = (built_program){BUILT, .has_sanitizers = true, .has_library_checks = true};
    assert_string_equal(
        report(),
        "PASSED: 76 inputs, in at most 1.00 s and 5 MB\n"
        "Checks:   13 inputs also ran with the sanitizers and the C++ library's checks\n");
    result.checked.has_library_checks = false;
    result.findings.skipped_sanitizer_runs = 2;
    assert_has(report(), "with the sanitizers; 2 left out");
    result.checked = (built_program){BUILT, .has_library_checks = true};
    assert_has(report(), "library's checks; this toolchain has no sanitizers");
    result.checked.outcome = NOT_BUILT;
    assert_has(report(), "Checks:   none");
    result.in = language_of("F.py");
    assert_lacks(report(), "Checks:");
    how.has_colour = true;
    assert_has(report(), "\033[1;32mPASSED\033[0m");
}

TEST(a_partial_pass_says_so_in_its_first_line) {
    settings.inputs.has_hacks = false;
    assert_has(report(), "PASSED (partial: no hacks)");
    settings.inputs.most.size = 4;
    assert_has(report(),
               "PASSED (partial: at most 4 values in a case, values up to 1,000,000,000)");
    static const char *const table[][2] = {{"1 2 1 1000000000", NULL},
                                           {"0", "limits: it has 0 cases."},
                                           {"2 1 1 0", "limits: case 2 is empty."},
                                           {"1 2 3 0", "limits: case 1 has the value 0."},
                                           {"1 1 1000000001", "the value 1000000001."},
                                           {"10001", "limits: it has 10,001 cases."},
                                           {"1 300001", "limits: it has 300,001 values."}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        test_input own = batch_of(table[i][0]);
        settings.only_input = &own;
        assert_has(report(), "PASSED (partial: only your input)");
        assert_true(table[i][1] ? strstr(printed, table[i][1]) != NULL : !strstr(printed, "Note"));
        test_input_free(&own);
    }
}

TEST(a_pass_warns_past_half_of_a_limit) {
    result.findings.seconds = (peak_usage){1.5, {6, .purpose = {"Its purpose"}}};
    result.findings.memory.amount = 192 << 20;
    result.limit_warning = "Little stack.";
    assert_has(report(),
               "Warning:  It used 75% of the time limit on an input of stage 7. Its purpose.\n"
               "Warning:  It used 75% of the memory limit");
    assert_has(printed, "Note:     Little stack.\n");
}

TEST(a_wrong_answer_does_not_give_the_solution_away) {
    settings.inputs.rules.convention = ENIG_MISERE;
    settings.limits = default_limits(0.5, 64 << 20);
    fail_on("2 1 2 2 7 7", RUN_EXITED, "YES YES", "chatter");
    result.findings.failure.answers = (comparison){2, 1, span_of("no")};
    result.verdict = result.findings.failure.verdict = WRONG_ANSWER;
    result.plain.warnings = span_of("F.cc:1: warning: unset\n");
    result.findings.mistake = (diagnosis){"label", "A sentence."};
    assert_string_equal(report(),
                        "WRONG ANSWER in case 2 of 2\n"
                        "Input:    2 cases, 3 values\n    2\n    1\n    2\n    2\n    7 7\n"
                        "Expected: YES for case 2\n"
                        "Got:      \"no\"\n"
                        "The compiler warns:\n    F.cc:1: warning: unset\n"
                        "Mistake:  A sentence.\n"
                        "Failed:   stage 1 of 8: every position of up to 7 values from 1 to 7\n"
                        "Explain:  enigmatic explain --misere 7 7\n"
                        "Again:    printf '2\\n1\\n2\\n2\\n7 7\\n' | enigmatic stress --misere "
                        "--time-limit 0.5 --memory-limit 64 --input - 'my F.cc'\n");
    fail_on("1 1 1", RUN_EXITED, "Alice", "");
    assert_has(report(), "\"Alice\", but an answer is the word YES or NO");
    assert_lacks(printed, "Explain");
    result.limit_warning = "Little stack.";
    assert_has(report(), "Note:     Little stack.\n");
}

TEST(a_large_input_is_named_by_its_file) {
    settings.inputs.rules.game = enig_games[1];
    fail_on("2 300", RUN_EXITED, "NO YES", "");
    result.findings.shrinking = SHRINKING_STOPPED;
    assert_lacks(report(), "Again");
    how.saved_in = "a b";
    assert_has(
        report(),
        "300 values (shrinking ran out of time; see --shrink-time), saved in 'a b'\nExpected");
    assert_has(printed, "Explain:  enigmatic explain --game staircase --input 'a b' --case 2\n");
    result.of.kind = A_COMMAND;
    how.was_interrupted = true;
    assert_has(report(), "(shrinking was interrupted)");
    assert_has(printed, "Again:    'my F.cc' < 'a b'\n");
}

TEST(each_failure_has_its_first_line) {
    static const struct {
        run_status end;
        const char *output, *expected;
    } table[] = {
        {RUN_EXITED, "", "MISSING OUTPUT: 0 tokens for 1 case\n"},
        {RUN_EXITED, "1: \033YES", "EXTRA OUTPUT: 2 tokens for 1 case\n"},
        {RUN_EXITED, "1: \033YES", "Its output:\n    1: \\x1bYES\n"},
        {RUN_KILLED, "YES", "CRASH: signal 11\n"},
        {RUN_KILLED, "YES", "every answer right, but no clean end"},
        {RUN_KILLED, "debugging", "Its output:\n    debugging\n"},
        {RUN_CPU_LIMIT, "YE", "TIME-OUT: still running after 2 s of CPU time\n"},
        {RUN_CPU_LIMIT, "YE", "    1\nFailed:"},
        {RUN_IDLE_LIMIT, "", "TIME-OUT: still running after 5 s asleep"},
        {RUN_MEMORY_LIMIT, "", "MEMORY LIMIT: more than 256 MB\n"},
        {RUN_STDOUT_LIMIT, "YES YES", "OUTPUT FLOOD: more than 1 MiB on standard output\n"},
        {RUN_STDERR_LIMIT, "", "OUTPUT FLOOD: more than 64 MiB on standard error\n"},
        {RUN_FILE_LIMIT, "", "OUTPUT FLOOD: more than 64 MiB in files\n"}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        fail_on("1 1 1", table[i].end, table[i].output, "");
        assert_has(report(), table[i].expected);
    }
    result.findings.step = (test_info){7, "a-shape", true, {"What it aims at"}};
    result.findings.repeats = false;
    assert_has(report(), "does not repeat");
    assert_has(printed, "stage 8 of 8, on the hack a-shape. What it aims at.\n");
    result.verdict = COMPILE_ERROR;
    result.log = span_of("F.cc:1:\terror\r\n");
    assert_string_equal(report(), "COMPILE ERROR\n    F.cc:1:    error\n");
}

TEST(a_sanitizers_finding_is_its_sentence_and_the_users_frames) {
    fail_on("1 1 1", RUN_KILLED, "", "chatter\n");
    result.findings.normal_build_verdict = PASSED;
    result.findings.failure.run.sanitizer_report =
        span_of("==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6 at pc 0x5\n"
                "    #0 0x1 in get /usr/include/dummy F.cc:9\n"
                "    #1 0x2 in solve() /home/my F.cc:14:3\n"
                "    #2 0x3 in main /home/my F.cc:20\n\n"
                "allocated here:\n    #0 0x4 in main /home/my F.cc:19\n");
    assert_has(report(), "CRASH: a check failed at my F.cc:14\n");
    assert_has(printed, "The cause:\n    heap-buffer-overflow\n     in solve() /home/my F.cc:14:3\n"
                        "     in main /home/my F.cc:20\nNote:     The ordinary build answered");

    result.findings.failure.run.sanitizer_report =
        span_of("ERROR: AddressSanitizer: ABRT on unknown address\n");
    result.findings.failure.run.errors =
        span_of("In function:\nError: attempt to subscript, but\nit is "
                "empty.\n\nObjects involved in the operation:\n");
    assert_has(report(), "CRASH: a check failed\n");
    assert_has(printed, "The cause:\n    Error: attempt to subscript, but\n    it is empty.\nNote");
    result.findings.failure.run.errors = span_of("Error: my own\nAssertion `n > 1' failed.\n");
    assert_has(report(), "The cause:\n    Assertion `n > 1' failed.\nNote");
}

static void assert_story(const char *source, const char *errors, const char *expected) {
    run_result run = {.errors = span_of(errors)};
    crash_story story = tell_of_crash(&memory, &run, language_of(source), STRING_LIST(source));
    assert_string_equal(story.lines.text, expected);
}

TEST(a_crash_shows_its_cause_and_the_users_frames_in_each_language) {
    assert_story("F.java",
                 "chatter\nException in thread \"main\" java.lang.StackOverflowError\n"
                 "\tat java.util.List.get(List.java:7)\n\tat F.go(F.java:5)\n\tat F.go(F.java:5)\n"
                 "\tat F.go(F.java:5)\n\tat F.main(F.java:9)\n\tat F.main(F.java:9)\n",
                 "Exception in thread \"main\" java.lang.StackOverflowError\n\tat F.go(F.java:5)\n"
                 "    (2 times more)\n\tat F.main(F.java:9)\n    (once more)\n");
    assert_story(
        "F.py",
        "Traceback (most recent call last):\n  File \"/t/launch.py\", line 9, in main\n"
        "    exec(code)\n  File \"/h/F.py\", line 3, in <module>\n    a[n]\nIndexError: out\n",
        "  File \"/h/F.py\", line 3, in <module>\nIndexError: out\n");
    assert_story("F.js",
                 "F.js:2\nthrow Error: x\n^\n\nTypeError: no\n    at go (F.js:2:1)\n"
                 "    at node:internal/main:1:1\n\nNode.js v20\n",
                 "F.js:2\nTypeError: no\n    at go (F.js:2:1)\n");
    assert_story("F.rs",
                 "thread 'main' panicked at F.rs:3:5:\nindex out of bounds\nnote: run with\n",
                 "thread 'main' panicked at F.rs:3:5:\nindex out of bounds\n");
    assert_story("F.go",
                 "panic: runtime error: index\n\ngoroutine 1:\nmain.main()\n\t/h/F.go:8 +0x1d\n",
                 "panic: runtime error: index\n\t/h/F.go:8\n");
    assert_story("F.py", "just chatter at F.py:3\n", "");

    fail_on("1 1 1", RUN_KILLED, "", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n/tmp/copy\n");
    result.plain.copy = "/tmp/copy";
    assert_has(report(), "error:\n    1\n    2\n    3\n    4\n    5\n    (2 more lines)\n    8\n");
    assert_has(printed, "    11\n    my F.cc\n");
    assert_string_equal(both_ends(&memory, span_of("1\n2\n3\n"), 1).text, "1\n2\n3\n");
}

TEST(counts_of_repeats_may_be_longer_than_the_lines) {
    const char *errors = "panic: x\n";
    const char *expected = errors;
    for (int line = 1; line <= 4; line++) {
        errors = arena_printf(&memory, "%sF.go:%d\nF.go:%d\n", errors, line, line);
        expected = arena_printf(&memory, "%sF.go:%d\n    (once more)\n", expected, line);
    }
    assert_story("F.go", errors, expected);
}

TEST(a_row_names_a_failed_check_or_chance_where_no_mistake_is_known) {
    fail_on("1 1 1", RUN_KILLED, "", "");
    assert_null(mark_of(&memory, &result, &settings).mistake);
    result.findings.failure.run.sanitizer_report = span_of("runtime error");
    assert_string_equal(mark_of(&memory, &result, &settings).mistake, "a check failed");
    result.findings.repeats = false;
    assert_string_equal(mark_of(&memory, &result, &settings).mistake, "does not repeat");
}

TEST(a_class_gets_a_table_and_its_counts) {
    mark rows[5];
    result.checked.has_sanitizers = true;
    rows[0] = mark_of(&memory, &result, &settings);
    result.checked.has_sanitizers = false;
    rows[1] = mark_of(&memory, &result, &settings);
    fail_on("1 1 1", RUN_CPU_LIMIT, "", "");
    result.findings.mistake = (diagnosis){"slow", "It is slow."};
    rows[2] = mark_of(&memory, &result, &settings);
    result.findings.step = (test_info){7, "x", .is_hack = true};
    rows[3] = mark_of(&memory, &result, &settings);
    result.verdict = NOT_JUDGED;
    result.reason = "no \"cc\"";
    rows[4] = mark_of(&memory, &result, &settings);
    rows[4].file = "\xd1\x8f\n\xff\xf3\xa0\x80\x81\\";

    FILE *to = open_printed();
    print_marks(to, rows, COUNT_OF(rows), false);
    print_mark_as_json(to, &rows[2]);
    print_mark_as_json(to, &rows[4]);
    fclose(to);
    assert_string_equal(
        printed,
        "Verdict         Stage  Mistake      File\n"
        "PASSED          -      -            my F.cc\n"
        "PASSED          -      -            my F.cc (partial: no sanitizers)\n"
        "TIME-OUT        1      slow         my F.cc\n"
        "TIME-OUT        8      hacked by x  my F.cc\n"
        "NOT JUDGED      -      -            \xd1\x8f\\x0a\\xff\\xf3\\xa0\\x80\\x81\\ (no \"cc\")\n"
        "\nVerdicts\n    2  PASSED\n    2  TIME-OUT\n    1  NOT JUDGED\n"
        "\nMistakes\n    1  hacked by x\n    1  slow\n"
        "{\"file\": \"my F.cc\", \"verdict\": \"TIME-OUT\", \"stage\": 1, \"mistake\": \"slow\", "
        "\"diagnosis\": \"It is slow.\"}\n"
        "{\"file\": \"\xd1\x8f\\u000a\\ufffd\\udb40\\udc01\\\\\", \"verdict\": \"NOT JUDGED\", "
        "\"reason\": \"no \\\"cc\\\"\"}\n");
}

#define AFRESH(test) cmocka_unit_test_setup_teardown(test, start_afresh, tidy_up)

int main(void) {
    const struct CMUnitTest tests[] = {
        AFRESH(a_pass_is_two_lines_and_says_what_was_checked),
        AFRESH(a_partial_pass_says_so_in_its_first_line),
        AFRESH(a_pass_warns_past_half_of_a_limit),
        AFRESH(a_wrong_answer_does_not_give_the_solution_away),
        AFRESH(a_large_input_is_named_by_its_file),
        AFRESH(each_failure_has_its_first_line),
        AFRESH(a_sanitizers_finding_is_its_sentence_and_the_users_frames),
        AFRESH(a_crash_shows_its_cause_and_the_users_frames_in_each_language),
        AFRESH(counts_of_repeats_may_be_longer_than_the_lines),
        AFRESH(a_row_names_a_failed_check_or_chance_where_no_mistake_is_known),
        AFRESH(a_class_gets_a_table_and_its_counts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
