// A result as a row: in a table, in JSON and in CSV.
#include "report_fixture.h"

TEST(a_row_names_a_sanitizer_error_or_a_flaky_run_where_no_mistake_is_known) {
    fail_on("1 1 1", RUN_KILLED, "", "");
    assert_null(make_result_row(&memory, &result, &settings).mistake);
    result.tests.failure.run.sanitizer_report = span_of("runtime error");
    assert_string_equal(make_result_row(&memory, &result, &settings).mistake, "sanitizer error");
    result.tests.repeats = false;
    assert_string_equal(make_result_row(&memory, &result, &settings).mistake, "does not repeat");
}

TEST(a_class_gets_a_table_and_its_counts) {
    result_row rows[5];
    result.sanitizers.has_sanitizers = true;
    rows[0] = make_result_row(&memory, &result, &settings);
    result.sanitizers.has_sanitizers = false;
    rows[1] = make_result_row(&memory, &result, &settings);
    fail_on("1 1 1", RUN_CPU_LIMIT, "", "");
    result.tests.mistake = (diagnosis){"slow", "It is slow."};
    rows[2] = make_result_row(&memory, &result, &settings);
    result.tests.step = (test_info){7, "x", .is_hack = true};
    rows[3] = make_result_row(&memory, &result, &settings);
    result.verdict = NOT_JUDGED;
    result.reason = "no \"cc\"";
    rows[4] = make_result_row(&memory, &result, &settings);
    rows[4].file = "\xd1\x8f\n\xff\xf3\xa0\x80\x81\\";

    FILE *out = capture_output();
    print_class_table(out, rows, COUNT_OF(rows), false);
    print_json_row(out, &rows[2]);
    print_json_row(out, &rows[4]);
    fclose(out);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_row_names_a_sanitizer_error_or_a_flaky_run_where_no_mistake_is_known),
        WITH_FIXTURE(a_class_gets_a_table_and_its_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
