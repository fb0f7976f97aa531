// The growable string.
#include "support.h"

#include "util/string_buffer.h"

TEST(pieces_are_joined_in_order_and_the_text_is_always_terminated) {
    arena memory = {0};
    string_buffer buffer = string_buffer_new(&memory);
    assert_string_equal(buffer.text, "");
    string_buffer_append(&buffer, (span){NULL, 0});
    string_buffer_append(&buffer, (span){"abcdef", 3});
    assert_string_equal(buffer.text, "abc");
    string_buffer_append_char(&buffer, '-');
    string_buffer_printf(&buffer, "%03d%s", 7, "%");
    assert_string_equal(buffer.text, "abc-007%");
    assert_int_equal(string_buffer_span(&buffer).length, 8);
    arena_free(&memory);
}

TEST(growing_keeps_every_byte_including_nuls) {
    enum { LENGTH = 5000 };
    arena memory = {0};
    string_buffer buffer = string_buffer_new(&memory);
    for (int i = 0; i < LENGTH; i++) {
        string_buffer_append_char(&buffer, (char)(i % 100));
        assert_true(buffer.length < buffer.capacity);
    }
    assert_int_equal(buffer.length, LENGTH);
    for (int i = 0; i < LENGTH; i++)
        assert_int_equal(buffer.text[i], i % 100);
    arena_free(&memory);
}

TEST(a_buffer_can_be_appended_to_itself) {
    arena memory = {0};
    string_buffer buffer = string_buffer_new(&memory);
    string_buffer_append(&buffer, span_of("ab"));
    string_buffer_append(&buffer, string_buffer_span(&buffer));
    string_buffer_append(&buffer, string_buffer_span(&buffer));
    assert_string_equal(buffer.text, "abababab");
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_joined_in_order_and_the_text_is_always_terminated),
        cmocka_unit_test(growing_keeps_every_byte_including_nuls),
        cmocka_unit_test(a_buffer_can_be_appended_to_itself)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
