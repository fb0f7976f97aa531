// Each parser against strtoull(), with unreadable pages on either side of its text and its values.
#include "support.h"

#include "input/parse.h"
#include "util/short_string.h"

#include <inttypes.h>
#include <stdio.h>

// Parses the text against each guard, on each path.
static void assert_parses(span text, const uint64_t *expected, size_t count, size_t stop) {
    static char *text_buffer, *value_buffer;
    if (!text_buffer) {
        text_buffer = guarded_buffer();
        value_buffer = guarded_buffer();
    }
    size_t padded = text.length + (size_t)2 * TEXT_MARGIN;
    uint64_t *values =
        (uint64_t *)(void *)(value_buffer + GUARDED_BYTES) - VALUE_CAPACITY(text.length);
    for (size_t at_end = 0; at_end < 2; at_end++) {
        char *start = text_buffer + at_end * (GUARDED_BYTES - padded);
        memset(start, ' ', padded);
        memcpy(start + TEXT_MARGIN, text.text, text.length);
        FOR_ALL_PATHS(path) {
            parsed got = parse_text(path, (span){start + TEXT_MARGIN, text.length}, values);
            assert_int_equal(got.count, count);
            assert_int_equal(got.stop, stop);
            assert_memory_equal(values, expected, count * sizeof *values);
        }
    }
}

TEST(every_length_of_token_at_every_offset) {
    for (int offset = 0; offset < 200; offset++) {
        for (int digits = 1; digits <= 20; digits++) {
            char text[256];
            int length =
                snprintf(text, sizeof text, "%*s%.*s", offset, "", digits, "12987654321098765432");
            assert_parses(span_of(text), ARRAY(strtoull(text, NULL, 10)), (size_t)length);
        }
    }
}

// With 15 digits, a vector's tokens fill all the text that it may look at. With 1, the values fill
// all their room.
TEST(any_number_of_tokens_of_one_length) {
    char text[1024];
    uint64_t expected[40];
    for (int digits = 1; digits <= 19; digits++) {
        size_t length = 0;
        for (size_t count = 1; count <= COUNT_OF(expected); count++) {
            char *token = text + length;
            length +=
                (size_t)sprintf(token, "%.*s ", digits, &"987654321123456789987654"[count % 5]);
            expected[count - 1] = strtoull(token, NULL, 10);
            assert_parses((span){text, length - 1}, expected, count, length - 1);
        }
    }
}

TEST(leading_zeros_and_overflow_at_every_length) {
    for (int offset = 0; offset < 70; offset++) {
        for (int digits = 21; digits <= 34; digits++) {
            char text[128];
            int length =
                snprintf(text, sizeof text, "%*s%0*" PRIu64, offset, "", digits, UINT64_MAX);
            assert_parses(span_of(text), ARRAY(UINT64_MAX), (size_t)length);
            snprintf(text, sizeof text, "7 %*s1%0*d", offset, "", digits - 1, 5);
            assert_parses(span_of(text), ARRAY(7), 2 + (size_t)offset);
        }
    }
}

TEST(seeded_texts_of_every_density) {
    static char text[30000];
    static uint64_t expected[sizeof text / 2];
    rng random = {1};
    for (int round = 0; round < 600; round++) {
        size_t length = 0, count = 0,
               goal = (size_t)random_below(&random, round % 10 ? 300 : 29000);
        uint64_t bits = 1 + random_below(&random, round % 3 ? 49 : 64),
                 spaces = 1 + random_below(&random, 3);
        for (; length < goal; count++) {
            expected[count] = random_bits(&random) >> (63 - random_below(&random, bits));
            length += (size_t)sprintf(text + length, "%" PRIu64, expected[count]);
            for (uint64_t i = random_below(&random, spaces) + 1; i > 0; i--)
                text[length++] = " \n\r\t\v\f"[random_below(&random, 6)];
        }
        length -= length > 0 && round % 2;
        assert_parses((span){text, length}, expected, count, length);
    }
}

// Tokens lead up to it, since a long stretch of spaces would itself stop the vector parsers.
TEST(every_other_byte_stops_every_parser_at_its_token) {
    uint64_t sevens[40];
    char text[2 * COUNT_OF(sevens) + sizeof "1?2 9"];
    for (size_t before = 1; before <= COUNT_OF(sevens); before++) {
        sevens[before - 1] = 7;
        size_t start = 2 * before;
        text[start - 2] = '7';
        text[start - 1] = ' ';
        for (int byte = 0; byte < 256; byte++) {
            size_t length = start + (size_t)sprintf(text + start, "1%c2 9", byte);
            if (!is_digit((char)byte) && !is_ascii_space((char)byte))
                assert_parses((span){text, length}, sevens, before, start);
        }
    }
}

TEST(loose_spellings_and_the_top_of_the_range) {
    span text = span_of("+7 007\xc2\xa0"
                        "0 18446744073709551615 00000000000000000000000001");
    assert_parses(text, ARRAY(7, 7, 0, UINT64_MAX, 1), text.length);
    assert_parses(span_of("1 18446744073709551616"), ARRAY(1), 2);
    assert_parses(span_of("18446744073709551615 1"), ARRAY(UINT64_MAX, 1), 22);
    assert_parses(span_of("1 18450000000000000000"), ARRAY(1), 2);
    assert_parses(span_of("1 100000000000000000000000000000"), ARRAY(1), 2);
    assert_parses(span_of("1 99999999999999999999"), ARRAY(1), 2);
    assert_parses(span_of("1 + 2"), ARRAY(1), 2);
}

TEST(numbers_are_written_as_printf_writes_them) {
    rng random = {1};
    for (int round = 0; round < 20000; round++) {
        char expected[32];
        uint64_t power = 1, value = random_bits(&random) >> round % 64;
        for (int i = 0; i < round / 2 % 20; i++)
            power *= 10;
        value = round < 40 ? power - (uint64_t)round % 2 : value;
        snprintf(expected, sizeof expected, "%" PRIu64, value);
        assert_string_equal(format_number(value).text, expected);
    }
}

TEST(a_phrase_that_is_cut_says_so_and_keeps_whole_characters) {
    char filler[SHORT_STRING_BYTES] = "";
    memset(filler, 'x', SHORT_STRING_BYTES - 2);
    assert_int_equal(strlen(concat(filler, "y").text), SHORT_STRING_BYTES - 1);
    assert_null(strstr(concat(filler, "y").text, TRUNCATION_MARK));
    assert_non_null(strstr(concat(filler, "yz").text, "x" TRUNCATION_MARK));
    filler[SHORT_STRING_BYTES - sizeof TRUNCATION_MARK - 1] = '\0';
    assert_non_null(strstr(concat(filler, "解答解答").text, "x" TRUNCATION_MARK));
}

// Were the vector parsers to refuse all text, the answers would still be right.
TEST(vector_parsers_take_usual_text_themselves) {
    static char buffer[TEXT_MARGIN + 40000];
    static uint64_t values[VALUE_CAPACITY(sizeof buffer)];
    const char *const tokens[] = {"7 ", "1000000000\r\n", "\t18446744073709551615\v\f"};
    if (enig_cpu_path() == CPU_PLAIN)
        skip();
    for (size_t i = 0; i < COUNT_OF(tokens); i++) {
        memset(buffer, ' ', sizeof buffer);
        size_t length = strlen(tokens[i]);
        for (size_t copy = 0; copy < 1500; copy++)
            memcpy(buffer + TEXT_MARGIN + copy * length, tokens[i], length);
        for (cpu_path path = CPU_128; path <= enig_cpu_path(); path++) {
            size_t count = 0;
            assert_true(
                vector_parsers[path]((span){buffer + TEXT_MARGIN, 1500 * length}, values, &count));
            assert_int_equal(count, 1500);
        }
    }
}

TEST(a_token_may_follow_any_stretch_of_spaces) {
    static char text[34000];
    for (int spaces = 1; spaces < 25000; spaces += spaces < 40 ? 1 : 8180) {
        for (int start = 8170; start < 8200; start += 3) {
            int length = start;
            for (int i = 0; i < length; i++)
                text[i] = i % 2 ? ' ' : '5';
            static uint64_t expected[5000];
            size_t count = (size_t)(length + 1) / 2;
            for (size_t i = 0; i < count; i++)
                expected[i] = 5;
            expected[count] = 123456789;
            length += sprintf(text + length, "%*s123456789", spaces, "");
            assert_parses((span){text, (size_t)length}, expected, count + 1, (size_t)length);
        }
    }
}

TEST(printable_text_stays_and_nothing_else_does) {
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
        cmocka_unit_test(every_length_of_token_at_every_offset),
        cmocka_unit_test(any_number_of_tokens_of_one_length),
        cmocka_unit_test(leading_zeros_and_overflow_at_every_length),
        cmocka_unit_test(seeded_texts_of_every_density),
        cmocka_unit_test(every_other_byte_stops_every_parser_at_its_token),
        cmocka_unit_test(loose_spellings_and_the_top_of_the_range),
        cmocka_unit_test(numbers_are_written_as_printf_writes_them),
        cmocka_unit_test(a_phrase_that_is_cut_says_so_and_keeps_whole_characters),
        cmocka_unit_test(vector_parsers_take_usual_text_themselves),
        cmocka_unit_test(a_token_may_follow_any_stretch_of_spaces),
        cmocka_unit_test(printable_text_stays_and_nothing_else_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
