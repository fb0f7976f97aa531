// Which lines of a sanitizer's report or a stack trace are shown to the user.
#include "support.h"

#include "tester/crash_summary.h"

static arena memory;

static int free_memory(__attribute__((unused)) void **state) {
    arena_free(&memory);
    return 0;
}

#define WITH_ARENA(test) cmocka_unit_test_teardown(test, free_memory)

static crash_summary summarise(const char *source, const char *report, const char *errors) {
    run_result run = {.status = RUN_KILLED,
                      .sanitizer_report = span_of(report),
                      .standard_error = span_of(errors)};
    return summarise_crash(&memory, &run, language_of(source), STRING_LIST(source));
}

static void assert_summary(const char *source, const char *errors, const char *expected) {
    assert_string_equal(summarise(source, "", errors).lines.text, expected);
}

TEST(a_sanitizer_report_becomes_its_message_and_the_users_frames) {
    crash_summary summary =
        summarise("my F.cc",
                  "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6 at pc 0x5\n"
                  "    #0 0x1 in get /usr/include/dummy F.cc:9\n"
                  "    #1 0x2 in solve() /home/my F.cc:14:3\n"
                  "    #2 0x3 in main /home/my F.cc:20\n\n"
                  "allocated here:\n    #0 0x4 in main /home/my F.cc:19\n",
                  "debug output\n");
    assert_string_equal(summary.location, "my F.cc:14");
    assert_string_equal(arena_strndup(&memory, summary.message), "heap-buffer-overflow");
    assert_string_equal(summary.lines.text, "heap-buffer-overflow\n in solve() /home/my F.cc:14:3\n"
                                            " in main /home/my F.cc:20\n");
}

TEST(an_abort_takes_its_message_from_standard_error) {
    const char *report = "ERROR: AddressSanitizer: ABRT on unknown address\n";
    crash_summary summary = summarise("F.cc", report,
                                      "In function:\nError: attempt to subscript, but\n"
                                      "it is empty.\n\nObjects involved in the operation:\n");
    assert_null(summary.location);
    assert_true(summary.is_abort);
    assert_string_equal(summary.lines.text, "Error: attempt to subscript, but\nit is empty.\n");
    summary = summarise("F.cc", report, "Error: my own\nAssertion `n > 1' failed.\n");
    assert_string_equal(summary.lines.text, "Assertion `n > 1' failed.\n");
}

TEST(a_crash_shows_its_cause_and_the_users_frames_in_each_language) {
    assert_summary(
        "F.java",
        "debug output\nException in thread \"main\" java.lang.StackOverflowError\n"
        "\tat java.util.List.get(List.java:7)\n\tat F.go(F.java:5)\n\tat F.go(F.java:5)\n"
        "\tat F.go(F.java:5)\n\tat F.go(F.java:5)\n\tat F.go(F.java:5)\n\tat "
        "F.main(F.java:9)\n\tat F.main(F.java:9)\n",
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat F.go(F.java:5)\n"
        "\tat F.go(F.java:5)\n\tat F.go(F.java:5)\n  [Previous line repeated 2 more times]\n"
        "\tat F.main(F.java:9)\n\tat F.main(F.java:9)\n");
    assert_summary(
        "F.py",
        "Traceback (most recent call last):\n  File \"/t/threading.py\", line 9, in main\n"
        "    exec(code)\n  File \"/h/F.py\", line 3, in <module>\n    a[n]\nIndexError: out\n",
        "  File \"/h/F.py\", line 3, in <module>\nIndexError: out\n");
    assert_summary("F.js",
                   "F.js:2\nthrow Error: x\n^\n\nTypeError: no\n    at go (F.js:2:1)\n"
                   "    at node:internal/main:1:1\n\nNode.js v20\n",
                   "F.js:2\nTypeError: no\n    at go (F.js:2:1)\n");
    assert_summary("F.rs",
                   "thread 'main' panicked at F.rs:3:5:\nindex out of bounds\nnote: run with\n",
                   "thread 'main' panicked at F.rs:3:5:\nindex out of bounds\n");
    assert_summary("F.go",
                   "panic: runtime error: index\n\ngoroutine 1:\nmain.main()\n\t/h/F.go:8 +0x1d\n",
                   "panic: runtime error: index\n\t/h/F.go:8\n");
    assert_summary("F.py", "just debug output at F.py:3\n", "");
}

TEST(the_message_is_the_last_cause_on_one_line) {
    const char *panic =
        "thread 'main' panicked at F.rs:3:5:\nindex out of bounds\nnote: run with\n";
    assert_string_equal(summarise("F.rs", "", panic).message.text,
                        "thread 'main' panicked at F.rs:3:5: index out of bounds");
    const char *chained = "  a[1]\nKeyError: 1\n\nDuring handling:\n  b[2]\nIndexError: 2\n";
    assert_string_equal(summarise("F.py", "", chained).message.text, "IndexError: 2");
    const char *thrown = "terminate called after throwing an instance of 'x'\n  what():  y\n";
    assert_string_equal(summarise("F.cc", "AddressSanitizer: ABRT", thrown).message.text,
                        "terminate called after throwing an instance of 'x' what():  y");
}

TEST(pythons_own_count_of_repeats_is_kept) {
    const char *frame = "  File \"F.py\", line 1, in f\n";
    const char *end = "  [Previous line repeated 496 more times]\nRecursionError: too deep\n";
    const char *errors =
        arena_printf(&memory, "%s    f()\n%s    f()\n%s    f()\n%s", frame, frame, frame, end);
    assert_summary("F.py", errors, arena_printf(&memory, "%s%s%s%s", frame, frame, frame, end));
}

TEST(javas_launcher_is_quoted_from_its_first_line) {
    assert_summary("F.java",
                   "Error: Main method not found in class F\n   public static void main(String[])\n"
                   "or a JavaFX application class must extend Application\n",
                   "Error: Main method not found in class F\n");
}

TEST(after_a_normal_exit_only_an_exception_in_the_users_code_is_a_cause) {
    run_result run = {.status = RUN_EXITED, .standard_error = span_of("  1 2 3\nsorted\n")};
    assert_int_equal(
        summarise_crash(&memory, &run, language_of("F.py"), STRING_LIST("F.py")).message.length, 0);
    run.standard_error =
        span_of("Exception in thread T:\n  File \"F.py\", line 3\nIndexError: 7\n");
    assert_string_equal(
        summarise_crash(&memory, &run, language_of("F.py"), STRING_LIST("F.py")).message.text,
        "IndexError: 7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ARENA(a_sanitizer_report_becomes_its_message_and_the_users_frames),
        WITH_ARENA(an_abort_takes_its_message_from_standard_error),
        WITH_ARENA(a_crash_shows_its_cause_and_the_users_frames_in_each_language),
        WITH_ARENA(the_message_is_the_last_cause_on_one_line),
        WITH_ARENA(pythons_own_count_of_repeats_is_kept),
        WITH_ARENA(javas_launcher_is_quoted_from_its_first_line),
        WITH_ARENA(after_a_normal_exit_only_an_exception_in_the_users_code_is_a_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
