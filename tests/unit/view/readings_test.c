// Tests that a pasted text is either read as it was meant, or reported as ambiguous.
#include "support.h"

#include "view/readings.h"

#include <inttypes.h>
#include <stdio.h>

#define NO_BREAK "\xc2\xa0"

enum { MAX_READINGS = 16 };

// Returns the readings of a text, separated by "|". The result starts with "?" if the text is
// ambiguous, as in "?1500|1 500". An error is returned as "!" and its message.
static short_string outcome_of(const char *text) {
    reading list[MAX_READINGS];
    readings summary = readings_of(span_of(text), list, MAX_READINGS);
    if (*summary.fault.text)
        return concat("!", summary.fault.text);
    short_string result = concat(*summary.doubt.text ? "?" : "");
    for (size_t i = 0; i < summary.count; i++) {
        uint64_t values[4 * MAX_READINGS];
        values_of_reading(list[i], values);
        if (i > 0)
            result = concat(result.text, "|");
        for (size_t k = 0; k < list[i].count; k++)
            result = concat(result.text, k > 0 ? " " : "", format_number(values[k]).text);
    }
    return result;
}

// Each row of the table is a text and its expected outcome.
static void assert_outcomes(const char *const (*table)[2], size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_string_equal(outcome_of(table[i][0]).text, table[i][1]);
}

TEST(ordinary_lists_have_one_reading) {
    static const char *const table[][2] = {{"1 2 3", "1 2 3"},
                                           {"1,2,3", "1 2 3"},
                                           {"1,2", "1 2"},
                                           {"1,2, 3", "1 2 3"},
                                           {"1; 20; 300", "1 20 300"},
                                           {"1,20,300", "1 20 300"},
                                           {"[1, 20, 300],", "1 20 300"},
                                           {" {1 ,20 ,300,}\r\n", "1 20 300"},
                                           {"\xef\xbb\xbf(+1," NO_BREAK "007\t3)", "1 7 3"},
                                           {"[100,200,300]", "100 200 300"},
                                           {"100 200 300", "100 200 300"},
                                           {"100, 200", "100 200"},
                                           {"5,100,20", "5 100 20"},
                                           {"1" NO_BREAK "2", "1 2"},
                                           {"3\n1\n2", "3 1 2"},
                                           {"1,2,\n3,4", "1 2 3 4"},
                                           {"[\n  1,\n  2\n]", "1 2"},
                                           {"5 6 7\n8 9", "5 6 7 8 9"},
                                           {"[]", ""}};
    assert_outcomes(table, COUNT_OF(table));
}

TEST(grouped_and_decimal_numbers_are_questioned) {
    static const char *const table[][2] = {
        {"1,500", "?1500|1 500"},
        {"1,500 2,500", "?1500 2500|1 500 2 500"},
        {"1,250, 3,750", "?1250 3750|1 250 3 750"},
        {"[1,234,567, 2,345,678]", "?1234567 2345678|1 234 567 2 345 678"},
        {"1,500\r\n2,500\r\n", "?1500 2500|1 500 2 500"},
        {"[1,000]", "?1000|1 0"},
        {"1,50,000", "?150000|1 50 0"},
        {"1 000 000", "?1000000|1 0 0"},
        {"1 000 2 000", "?1000 2000|1 0 2 0"},
        {"1" NO_BREAK "500", "?1500|1 500"},
        {"1" NARROW_NO_BREAK_SPACE "500", "?1500|1 500"},
        {"1 500\n2 500", "?1500 2500|1 500 2 500"},
        {"3,00\n5,00", "?3 5|3 0 5 0"},
        {"4 500,00\n7,00", "?4500 7|4 500 0 7 0"},
        {"3,5\n5,25", "?3 5 5 25"}};
    assert_outcomes(table, COUNT_OF(table));
}

TEST(numbers_that_may_be_counts_are_questioned) {
    static const char *const table[][2] = {
        {"3\n5\n6\n7", "?5 6 7|3 5 6 7"},
        {"3\r\n[1,2,3]", "?1 2 3|3 1 2 3"},
        {"2\n1,500\n2,500", "?1500 2500|2 1500 2500|2 1 500 2 500"},
        {"2\n1\n7\n2\n[4,5]\n", "?7|4 5|2 1 7 2 4 5"},
        {"2\n1 7\n2 4 5", "?7|4 5|2 1 7 2 4 5"},
        {"3\n1 2 3\n1\n9", "?1 2 3|9|3 1 2 3 1 9"},
        {"3\n1\n7\n2\n4 5", "?7|4 5|3 1 7 2 4 5"},
        {"1\n5\n7 2", "?1 5 7 2"}};
    assert_outcomes(table, COUNT_OF(table));
    assert_string_equal(
        readings_of(span_of("3\n1\n7\n2\n4 5"), NULL, 0).doubt.text,
        "the text may be a contest input with a wrong count of cases: it says 3, but has 2");
}

TEST(errors_quote_the_bad_text) {
    static const char *const table[][2] = {
        {"1,,2", "!\"1,,\" has a comma with no value before it"},
        {"[,1]", "!\"[,\" has a comma with no value before it"},
        {"[1 2", "!\"[1 2\" has an unmatched bracket"},
        {"1 2]", "!\"2]\" has an unmatched bracket"},
        {"[1 2)", "!\"2)\" has an unmatched bracket"},
        {"[[1]]", "!\"[[\" has nested brackets, but a position is one flat list"},
        {"[1]\n[2]",
         "!\"1]\\x0a[2\" has a bracket between values, but a position is one flat list"},
        {"1 [2]", "!\"1 [2\" has a bracket between values, but a position is one flat list"},
        {"1 -3", "!\"-3\" has a minus sign, but values are 0 or more"},
        {"1.500", "!\"1.500\" is not a whole number in plain digits"},
        {"1" NARROW_NO_BREAK_SPACE "2",
         "!\"1<U+202F>2\" holds a narrow no-break space; use plain digits and plain spaces"}};
    assert_outcomes(table, COUNT_OF(table));
}

TEST(a_comma_in_a_move_separates_numbers_unless_it_clearly_groups_digits) {
    enig_move move;
    assert_ok(enig_move_from_text(ENIG_GAME_STAIRCASE, "200,100", &move));
    assert_true(move.high == 200 && move.low == 100);
    assert_int_equal(enig_move_from_text(ENIG_GAME_STAIRCASE, "1,000", &move),
                     ENIG_MOVE_UNREADABLE);
}

static short_string format_grouped(uint64_t value, const char *separator) {
    char digits[DECIMAL_DIGITS + 1];
    int length = sprintf(digits, "%" PRIu64, value);
    short_string result = {""};
    for (int i = 0; i < length; i++)
        result = concat(result.text, i > 0 && (length - i) % 3 == 0 ? separator : "",
                        (char[]){digits[i], 0});
    return result;
}

static bool is_offered(const char *values_text, const char *outcome) {
    return strstr(concat("|", outcome + 1, "|").text, concat("|", values_text, "|").text);
}

TEST(any_ordinary_list_is_read_correctly_or_questioned) {
    static const char *const separators[] = {"", ",", " ", NO_BREAK, NARROW_NO_BREAK_SPACE};
    static const char *const gaps[] = {" ", ",", ", ", "; ", "\t", "\n", "\r\n", ",\n", "  "};
    static const uint64_t maxima[] = {9, 999, 9999, 1000000000, UINT64_MAX};
    rng random = {28};
    for (int round = 0; round < 20000; round++) {
        const char *separator = separators[random_below(&random, COUNT_OF(separators))];
        const char *gap = gaps[random_below(&random, COUNT_OF(gaps))];
        uint64_t max = maxima[random_below(&random, COUNT_OF(maxima))];
        size_t n = 1 + (size_t)random_below(&random, 5);
        bool has_brackets = random_below(&random, 3) == 0;
        // A single value written as 100 200 or [100,200] is deliberately read as a list.
        bool is_obviously_list = n == 1 && (strcmp(separator, " ") == 0 || has_brackets);
        if (is_obviously_list || strcmp(separator, gap) == 0)
            continue;
        short_string text = {""};
        short_string intended = {""};
        for (size_t i = 0; i < n; i++) {
            uint64_t value = random_below(&random, max);
            text = concat(text.text, i > 0 ? gap : "", format_grouped(value, separator).text);
            intended = concat(intended.text, i > 0 ? " " : "", format_grouped(value, "").text);
        }
        if (has_brackets)
            text = concat("[", text.text, "]");
        short_string outcome = outcome_of(text.text);
        if (outcome.text[0] == '?' ? !is_offered(intended.text, outcome.text)
                                   : strcmp(outcome.text, intended.text) != 0)
            fail_msg("%s gave %s", text.text, outcome.text);

        // The error message suggests plain digits and spaces, so that format must be unambiguous.
        assert_string_equal(outcome_of(intended.text).text, intended.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_lists_have_one_reading),
        cmocka_unit_test(grouped_and_decimal_numbers_are_questioned),
        cmocka_unit_test(numbers_that_may_be_counts_are_questioned),
        cmocka_unit_test(errors_quote_the_bad_text),
        cmocka_unit_test(a_comma_in_a_move_separates_numbers_unless_it_clearly_groups_digits),
        cmocka_unit_test(any_ordinary_list_is_read_correctly_or_questioned)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
