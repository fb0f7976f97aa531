// Checks the pieces that messages are built from: numbers, truncated strings and quoted tokens.
#include "support.h"

#include "util/short_string.h"

#include <inttypes.h>
#include <stdio.h>

TEST(numbers_are_written_as_printf_writes_them) {
    rng random = {1};
    for (int round = 0; round < 20000; round++) {
        char expected[32];
        uint64_t value = random_bits(&random) >> round % 64;
        if (round < 40) { // The first rounds test each power of ten, and the number below it.
            uint64_t power_of_ten = 1;
            for (int i = 0; i < round / 2; i++)
                power_of_ten *= 10;
            value = power_of_ten - (uint64_t)round % 2;
        }
        snprintf(expected, sizeof expected, "%" PRIu64, value);
        assert_string_equal(format_number(value).text, expected);
    }
}

TEST(a_truncated_short_string_is_marked_and_keeps_whole_characters) {
    char filler[SHORT_STRING_BYTES] = "";
    memset(filler, 'x', SHORT_STRING_BYTES - 2);
    assert_int_equal(strlen(concat(filler, "y").text), SHORT_STRING_BYTES - 1);
    assert_null(strstr(concat(filler, "y").text, TRUNCATION_MARK));
    assert_non_null(strstr(concat(filler, "yz").text, "x" TRUNCATION_MARK));
    filler[SHORT_STRING_BYTES - sizeof TRUNCATION_MARK - 1] = '\0';
    assert_non_null(strstr(concat(filler, "解答解答").text, "x" TRUNCATION_MARK));
}

TEST(quoting_escapes_everything_except_printable_text) {
    static const char *const examples[][2] = {
        {"−1 解答 é", "\"−1 解答 é\""},
        {"\x9b\xc2\x9b", "\"\\x9b\\xc2\\x9b\""},
        {"a\xe2\x80\xaez\xe2\x80\xac", "\"a<U+202E>z<U+202C>\""},
        {"\xc0\x9b\xed\xa0\x80\xe8\xa7", "\"\\xc0\\x9b\\xed\\xa0\\x80\\xe8\\xa7\""}};
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        assert_string_equal(enig_quote(span_of(examples[i][0])).text, examples[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_written_as_printf_writes_them),
        cmocka_unit_test(a_truncated_short_string_is_marked_and_keeps_whole_characters),
        cmocka_unit_test(quoting_escapes_everything_except_printable_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
