// Tests that a pasted text is either read as it was meant, or reported as ambiguous.
#include "support.h"

#include "view/readings.h"

#define NO_BREAK "\xc2\xa0"

enum { MAX_READINGS = 16, MAX_VALUES = 128 };

// Returns the readings of a text, separated by "|". The result starts with "?" if the text is
// ambiguous, as in "?1500|1 500". An error is returned as "!" and its message.
static short_string outcome_of(const char *text) {
    reading list[MAX_READINGS];
    reading_summary summary = find_readings(span_of(text), list, MAX_READINGS);
    if (*summary.error.text)
        return concat("!", summary.error.text);
    short_string result = concat(*summary.ambiguity.text ? "?" : "");
    for (size_t i = 0; i < summary.count; i++) {
        uint64_t values[MAX_VALUES];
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
    static const char *const table[][2] = {
        {"1 2 3", "1 2 3"},
        {"1,2,3", "1 2 3"},
        {"1,2", "1 2"},
        {"1,2, 3", "1 2 3"},
        {"1; 20; 300", "1 20 300"},
        {"[1,20,300]", "1 20 300"},
        {"1,20,30,4,500", "1 20 30 4 500"},
        {"100 200 300 400 500 600 700 800", "100 200 300 400 500 600 700 800"},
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
        {"1,25,500", "?125500|1 25 500"},
        {"1,20,300", "?120300|1 20 300"},
        {"1,20,30,4,050", "?1 20 30 4050|1 20 30 4 50"},
        {"1 000 000", "?1000000|1 0 0"},
        {"1 000 2 000", "?1000 2000|1 0 2 0"},
        {"1" NO_BREAK "500", "?1500|1 500"},
        {"1" NARROW_NO_BREAK_SPACE "500", "?1500|1 500"},
        {"1 500\n2 500", "?1500 2500|1 500 2 500"},
        {"3,00\n5,00", "?3 5|3 0 5 0"},
        {"4 500,00\n7,00", "?4500 7|4 500 0 7 0"},
        {"8 040,0", "?8040|8040 0|8 40 0"},
        {"3,5\n5,25", "?3 5 5 25"}};
    assert_outcomes(table, COUNT_OF(table));
}

TEST(a_grouped_number_that_is_too_large_is_questioned_and_not_offered) {
    static const char *const table[][2] = {
        {"18,446,744,073,709,551,615", "?18446744073709551615|18 446 744 73 709 551 615"},
        {"18,446,744,073,709,551,616", "?18 446 744 73 709 551 616"},
        {"18 446 744 073 709 551 616", "?18 446 744 73 709 551 616"},
        {"1,500\n99,999,999,999,999,999,999", "?1 500 99 999 999 999 999 999 999"},
        {"1,11,11,11,11,11,11,11,11,11,11,11,111", "?1 11 11 11 11 11 11 11 11 11 11 11 111"}};
    assert_outcomes(table, COUNT_OF(table));

    assert_string_equal(
        find_readings(span_of("1,500 18,446,744,073,709,551,616 99,999,999,999,999,999,999"), NULL,
                      0)
            .ambiguity.text,
        "the commas may group thousands (but 18446744073709551616 is too large: values go up to "
        "18446744073709551615)");
    assert_has(
        find_readings(span_of("1,222,333,444,555,666,777,888,999,000,111,222,333,444,555"), NULL, 0)
            .ambiguity.text,
        "(but 1222333444555666777888999000111222333444... is too large");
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
        find_readings(span_of("3\n1\n7\n2\n4 5"), NULL, 0).ambiguity.text,
        "the text may be a contest input with a wrong count of cases: it says 3, but has 2");
}

// Reading a case takes time linear in its text. If the texts overlapped, reading all the cases
// would take quadratic time.
TEST(the_texts_of_cases_do_not_overlap) {
    reading list[MAX_READINGS];
    reading_summary summary =
        find_readings(span_of("3\n2\n[4, 5]\n0\n3\n6 7 8\n"), list, MAX_READINGS);
    assert_int_equal(summary.count, 4);
    for (size_t i = 0; i < 2; i++)
        assert_true(list[i].text.text + list[i].text.length <= list[i + 1].text.text);
}

TEST(a_case_may_be_wrapped_over_several_lines_in_brackets) {
    assert_string_equal(outcome_of("2\n4\n[1, 2]\n[3, 4]\n1\n[5]").text,
                        "?1 2 3 4|5|2 4 1 2 3 4 1 5");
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
         "!\"1<U+202F>2\" contains a narrow no-break space; use plain digits and plain spaces"}};
    assert_outcomes(table, COUNT_OF(table));
}

TEST(a_comma_in_a_move_separates_numbers_unless_it_clearly_groups_digits) {
    enig_move move;
    assert_ok(enig_move_from_text(ENIG_GAME_STAIRCASE, "200,100", &move));
    assert_true(move.high == 200 && move.low == 100);
    assert_int_equal(enig_move_from_text(ENIG_GAME_STAIRCASE, "1,000", &move),
                     ENIG_MOVE_UNREADABLE);
}

// ---- Random lists

typedef struct {
    const char *separator;
    size_t group_size; // of all groups but the last, which has three digits
} digit_grouping;

// Numbers are built as text, so that they can be larger than any integer type.
static short_string random_digits(rng *random, size_t max_length) {
    size_t length = 1 + (size_t)random_below(random, max_length);
    short_string digits = {""};
    for (size_t i = 0; i < length; i++)
        digits.text[i] = (char)('0' + random_below(random, 10));
    if (length > 1 && digits.text[0] == '0')
        digits.text[0] = '1';
    return digits;
}

static bool fits_in_64_bits(const char *digits) {
    return strlen(digits) < 20 ||
           (strlen(digits) == 20 && strcmp(digits, "18446744073709551615") <= 0);
}

static short_string group_digits(const char *digits, digit_grouping grouping) {
    short_string result = {""};
    for (size_t i = 0; digits[i]; i++) {
        size_t remaining = strlen(digits + i);
        bool starts_group = i > 0 && remaining >= 3 && (remaining - 3) % grouping.group_size == 0;
        result =
            concat(result.text, starts_group ? grouping.separator : "", (char[]){digits[i], 0});
    }
    return result;
}

static bool is_offered(const char *values_text, const char *outcome) {
    return strstr(concat("|", outcome + 1, "|").text, concat("|", values_text, "|").text);
}

// `intended` is the list in plain digits and single spaces.
static void assert_read_correctly_or_questioned(const char *text, const char *intended) {
    short_string outcome = outcome_of(text);
    bool is_questioned = outcome.text[0] == '?';
    if (is_questioned ? !is_offered(intended, outcome.text) : strcmp(outcome.text, intended) != 0)
        fail_msg("%s gave %s", text, outcome.text);

    // The error message suggests plain digits and spaces, so that format must be unambiguous.
    assert_string_equal(outcome_of(intended).text, intended);
}

static void assert_reported_as_too_large(const char *text) {
    reading_summary summary = find_readings(span_of(text), NULL, 0);
    if (!strstr(summary.error.text, "too large") && !strstr(summary.ambiguity.text, "too large"))
        fail_msg("%s gave %s", text, outcome_of(text).text);
}

TEST(any_ordinary_list_is_read_correctly_or_questioned) {
    static const digit_grouping groupings[] = {{"", 3},  {",", 3},      {",", 2},
                                               {" ", 3}, {NO_BREAK, 3}, {NARROW_NO_BREAK_SPACE, 3}};
    static const char *const gaps[] = {" ", ",", ", ", "; ", "\t", "\n", "\r\n", ",\n", "  "};
    static const size_t max_lengths[] = {1, 3, 4, 9, 20, 36};
    rng random = {28};
    for (int round = 0; round < 30000; round++) {
        digit_grouping grouping = groupings[random_below(&random, COUNT_OF(groupings))];
        const char *gap = gaps[random_below(&random, COUNT_OF(gaps))];
        size_t max_length = max_lengths[random_below(&random, COUNT_OF(max_lengths))];
        size_t n = 1 + (size_t)random_below(&random, 5);
        bool has_brackets = random_below(&random, 3) == 0;
        // A single value written as 100 200 or [100,200] is deliberately read as a list.
        bool is_obviously_list = n == 1 && (strcmp(grouping.separator, " ") == 0 || has_brackets);
        if (is_obviously_list || strcmp(grouping.separator, gap) == 0)
            continue;

        short_string text = {""};
        short_string intended = {""};
        bool all_fit = true;
        for (size_t i = 0; i < n; i++) {
            short_string digits = random_digits(&random, max_length);
            all_fit &= fits_in_64_bits(digits.text);
            text = concat(text.text, i > 0 ? gap : "", group_digits(digits.text, grouping).text);
            intended = concat(intended.text, i > 0 ? " " : "", digits.text);
        }
        if (has_brackets)
            text = concat("[", text.text, "]");
        if (all_fit)
            assert_read_correctly_or_questioned(text.text, intended.text);
        else
            assert_reported_as_too_large(text.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_lists_have_one_reading),
        cmocka_unit_test(grouped_and_decimal_numbers_are_questioned),
        cmocka_unit_test(a_grouped_number_that_is_too_large_is_questioned_and_not_offered),
        cmocka_unit_test(numbers_that_may_be_counts_are_questioned),
        cmocka_unit_test(the_texts_of_cases_do_not_overlap),
        cmocka_unit_test(a_case_may_be_wrapped_over_several_lines_in_brackets),
        cmocka_unit_test(errors_quote_the_bad_text),
        cmocka_unit_test(a_comma_in_a_move_separates_numbers_unless_it_clearly_groups_digits),
        cmocka_unit_test(any_ordinary_list_is_read_correctly_or_questioned)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
