// A result as a row: in a table, in JSON and in CSV.
#include "report_fixture.h"

TEST(a_row_names_a_sanitizer_error_or_a_flaky_run_where_no_mistake_is_known) {
    fail_on("1 1 1", RUN_KILLED, "", "");
    assert_null(make_result_row(&memory, &result, &settings).mistake);
    result.tests.failure.run.sanitizer_report = span_of("runtime error");
    assert_string_equal(make_result_row(&memory, &result, &settings).mistake, "sanitizer error");
    result.tests.is_repeatable = false;
    assert_string_equal(make_result_row(&memory, &result, &settings).mistake, "does not repeat");
}

static const char *cause(void) {
    return make_result_row(&memory, &result, &settings).cause;
}

TEST(the_cause_of_a_failure_is_its_diagnosis_or_else_its_symptom) {
    fail_on("2  1 1  2 7 7", RUN_EXITED, "YES no", "");
    assert_string_equal(cause(), "expected YES but got \"no\" for the array [7 7]");
    fail_on("1 9 1 1 1 1 1 1 1 1 1", RUN_EXITED, "NO", "");
    assert_string_equal(cause(), "expected YES but got \"NO\" for an array of 9 values");
    fail_on("1 1 1", RUN_EXITED, "\nCase 1: YES\nmore", "");
    assert_string_equal(cause(),
                        "expected 1 answer but got 4 tokens, starting with \"Case 1: YES\"");
    fail_on("1 1 1", RUN_EXITED, "YES YES", "");
    assert_string_equal(cause(), "expected 1 answer but got 2 tokens, starting with \"YES YES\"");
    fail_on("1 1 1", RUN_EXITED, "", "");
    assert_string_equal(cause(), "expected 1 answer but got 0 tokens");
    fail_on("1 1 1", RUN_KILLED, "", "");
    assert_string_equal(cause(), "signal 11");
    fail_on("1 1 1", RUN_KILLED, "", "first\n  last\n\n");
    assert_string_equal(cause(), "signal 11: last");
    result.crash.message = span_of("EOFError");
    assert_string_equal(cause(), "signal 11: EOFError");
    fail_on("1 1 1", RUN_MEMORY_LIMIT, "", "");
    assert_string_equal(cause(), "more than 256 MB");
    result.tests.mistake = (diagnosis){"label", "A sentence."};
    assert_string_equal(cause(), "A sentence.");
    result.tests.failed_test = (test_info){7, "x", .is_hack = true};
    result.tests.is_repeatable = false;
    assert_string_equal(cause(), "hacked by x: A sentence. (the failure does not repeat)");
}

TEST(a_long_message_is_cut_between_characters) {
    const char *message = "x";
    for (int i = 0; i < 200; i++)
        message = arena_printf(&memory, "%sя", message);
    fail_on("1 1 1", RUN_KILLED, "", message);
    assert_true(strlen(cause()) < 200);
    assert_has(cause(), "яя...");
}

TEST(the_cause_of_a_compile_error_is_its_first_error) {
    result.submission.command = STRING_LIST("class/anna/F.cc");
    result.verdict = COMPILE_ERROR;
    result.normal.first_error = "class/anna/F.cc:3: error: expected ';'";
    assert_string_equal(cause(), "F.cc:3: error: expected ';'");
    result.notes = STRING_LIST("a note");
    assert_string_equal(cause(), "F.cc:3: error: expected ';'; a note");
}

TEST(an_exception_in_a_thread_is_the_cause_of_missing_output) {
    fail_on("1 1 1", RUN_EXITED, "", "");
    result.crash.message = span_of("IndexError: 7");
    assert_string_equal(cause(), "IndexError: 7");
}

TEST(a_failing_students_cause_names_another_program_that_stopped_early) {
    const result_row files[] = {{.file = "/stub.py", WRONG_ANSWER, .cause = "It is wrong."},
                                {.file = "/F.c", COMPILE_ERROR},
                                {.file = "/util.c", COMPILE_ERROR, .is_no_program = true},
                                {.file = "/gen.py", EXTRA_OUTPUT}};
    result_row row = files[0];
    add_student_files(&memory, &row, files, COUNT_OF(files));
    assert_string_equal(row.cause, "It is wrong; also COMPILE ERROR in F.c");
    row = (result_row){.file = "/right.py", PASSED, .cause = ""};
    add_student_files(&memory, &row, files, COUNT_OF(files));
    assert_string_equal(row.cause, "");
}

TEST(in_a_class_a_denied_permission_is_explained_in_the_cause) {
    fail_on("1 1 1", RUN_KILLED, "", "PermissionError");
    assert_lacks(cause(), "own files");
    settings.confinement = &(confinement){0};
    assert_has(cause(), "may read only their own files");
}

TEST(a_pass_mentions_only_what_is_true_of_that_row) {
    settings.plan.has_hacks = false;
    assert_string_equal(cause(), "");
    result.sanitized.has_sanitizers = false;
    assert_string_equal(cause(), "tested with no sanitizers");
    assert_string_equal(make_result_row(&memory, &result, &settings).partial,
                        "no hacks, no sanitizers");
    result.normal.mode = 2;
    assert_string_equal(cause(), "built as C++20; tested with no sanitizers");
}

TEST(a_class_gets_an_aligned_table_and_its_counts) {
    result_row rows[] = {
        {"anna", "c/anna/src/F.cc", PASSED, .cause = "", .file_count = 2},
        {"Борис", "c/Борис/F.py", TIME_OUT, .cause = "It is slow.", .mistake = "slow"},
        {"田中", "c/田中/F.py", TIME_OUT, .cause = "hacked", .mistake = "hacked by x"},
        {"a\n.py", "c/a\n.py", NOT_JUDGED, .cause = "no \033[2J"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        rows[i].student_path_length = strlen("c/") + strlen(rows[i].student);
    FILE *out = capture_output();
    print_class_table(out, rows, COUNT_OF(rows), false);
    fclose(out);
    assert_string_equal(printed, "Student   Verdict     File                  Cause\n"
                                 "anna      PASSED      src/F.cc (best of 2)\n"
                                 "Борис     TIME-OUT    F.py                  It is slow.\n"
                                 "田中      TIME-OUT    F.py                  hacked\n"
                                 "a\\x0a.py  NOT JUDGED  -                     no \\x1b[2J\n"
                                 "\nVerdicts\n    2  TIME-OUT\n    1  NOT JUDGED\n    1  PASSED\n"
                                 "\nMistakes\n    1  hacked by x\n    1  slow\n");
}

TEST(json_has_the_keys_that_apply_and_escapes_what_is_not_printable) {
    fail_on("1 1 1", RUN_CPU_LIMIT, "", "");
    result.tests.mistake = (diagnosis){"slow", "It is slow."};
    result_row slow = make_result_row(&memory, &result, &settings);
    slow.student = "anna";
    slow.files = (result_row[]){{.file = "a.c", PASSED, .cause = ""},
                                {.file = "b.c", CRASH, .cause = "why"}};
    slow.file_count = 2;
    result_row odd = {.file = "\xd1\x8f\n\xff\xf3\xa0\x80\x81\\",
                      NOT_JUDGED,
                      .cause = "no \"cc\"",
                      .reason = "no \"cc\""};
    FILE *out = capture_output();
    print_json_row(out, &slow);
    print_json_row(out, &odd);
    fclose(out);
    assert_string_equal(
        printed,
        "{\"file\": \"my F.cc\", \"verdict\": \"TIME-OUT\", \"student\": \"anna\", "
        "\"cause\": \"It is slow.\", \"stage\": 1, \"mistake\": \"slow\", "
        "\"diagnosis\": \"It is slow.\", \"files\": ["
        "{\"file\": \"a.c\", \"verdict\": \"PASSED\", \"cause\": \"\"}, "
        "{\"file\": \"b.c\", \"verdict\": \"CRASH\", \"cause\": \"why\"}]}\n"
        "{\"file\": \"\xd1\x8f\\u000a\\ufffd\\udb40\\udc01\\\\\", \"verdict\": \"NOT JUDGED\", "
        "\"cause\": \"no \\\"cc\\\"\", \"reason\": \"no \\\"cc\\\"\"}\n");
}

TEST(csv_is_quoted_and_holds_no_formula) {
    const result_row rows[] = {
        {"Doe, \"J\"", "c/F.py", PASSED, .cause = ""},
        {"=1+1", "@x", CRASH, .cause = "-2;3"},
        {"+7", " =A1", CRASH, .cause = "\t=1\r\n\xff"},
        {"田中\xe3\x80\x80花", "a=b", NOT_JUDGED, .cause = "x"},
    };
    FILE *out = capture_output();
    print_csv(out, rows, COUNT_OF(rows));
    fclose(out);
    assert_string_equal(printed, "\xef\xbb\xbfstudent,verdict,cause,file\r\n"
                                 "\"Doe, \"\"J\"\"\",PASSED,,c/F.py\r\n"
                                 "'=1+1,CRASH,\"'-2;3\",'@x\r\n"
                                 "'+7,CRASH,\\x09=1\\x0d\\x0a\\xff,' =A1\r\n"
                                 "田中\xe3\x80\x80花,NOT JUDGED,x,a=b\r\n");
}

// A spreadsheet that splits at semicolons may ignore the quotes, which stand in the middle of its
// cells.
TEST(no_piece_of_a_csv_line_between_semicolons_is_a_formula) {
    static const char *const causes[] = {"a;=1+2;b", "a; +1", "a;\"@x", ";;-1", "\"=1\""};
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        FILE *out = capture_output();
        print_csv(out, &(result_row){causes[i], causes[i], CRASH, .cause = causes[i]}, 1);
        fclose(out);
        for (const char *end = strchr(printed, '\n'); end[1]; end = strpbrk(end + 1, ";,\n"))
            assert_null(strchr("=+-@", end[1 + strspn(end + 1, " \"")]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_row_names_a_sanitizer_error_or_a_flaky_run_where_no_mistake_is_known),
        WITH_FIXTURE(the_cause_of_a_failure_is_its_diagnosis_or_else_its_symptom),
        WITH_FIXTURE(a_long_message_is_cut_between_characters),
        WITH_FIXTURE(the_cause_of_a_compile_error_is_its_first_error),
        WITH_FIXTURE(an_exception_in_a_thread_is_the_cause_of_missing_output),
        WITH_FIXTURE(a_failing_students_cause_names_another_program_that_stopped_early),
        WITH_FIXTURE(in_a_class_a_denied_permission_is_explained_in_the_cause),
        WITH_FIXTURE(a_pass_mentions_only_what_is_true_of_that_row),
        WITH_FIXTURE(a_class_gets_an_aligned_table_and_its_counts),
        WITH_FIXTURE(json_has_the_keys_that_apply_and_escapes_what_is_not_printable),
        WITH_FIXTURE(csv_is_quoted_and_holds_no_formula),
        WITH_FIXTURE(no_piece_of_a_csv_line_between_semicolons_is_a_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
