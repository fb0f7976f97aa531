// What is kept of a program's output.
#include "support.h"

#include "tester/runner/capture.h"

TEST(long_output_keeps_both_ends_and_marks_the_gap) {
    output_capture capture = {.capacity = 40};
    capture_append(&capture, span_of("the start."));
    for (int i = 0; i < 9; i++)
        capture_append(&capture, span_of("-------"));
    capture_append(&capture, span_of("the end"));

    arena memory = {0};
    span text = capture_finish(&capture, &memory);
    assert_in_range(text.length, 27, 40);
    assert_memory_equal(text.text, "the start.\n[...]\n--", 19);
    assert_string_equal(text.text + text.length - 9, "--the end");
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_output_keeps_both_ends_and_marks_the_gap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
