// Checks the parser of every code path against strtoull(). The text and the values lie against
// guard pages, so an overrun raises SIGSEGV.
#include "support.h"

#include "input/parse.h"
#include "util/short_string.h"

#include <inttypes.h>
#include <stdio.h>

// Parses the text on every code path, once at the start of a guarded buffer and once at its end.
static void assert_parses(span text, const uint64_t *expected, size_t count, size_t stop_offset) {
    static char *text_buffer;
    static char *value_buffer;
    if (!text_buffer) {
        text_buffer = guarded_buffer();
        value_buffer = guarded_buffer();
    }
    size_t padded_length = text.length + (size_t)2 * TEXT_MARGIN;
    uint64_t *values =
        (uint64_t *)(void *)(value_buffer + GUARDED_BYTES) - VALUE_CAPACITY(text.length);
    for (size_t at_end = 0; at_end < 2; at_end++) {
        char *start = text_buffer + at_end * (GUARDED_BYTES - padded_length);
        memset(start, ' ', padded_length);
        memcpy(start + TEXT_MARGIN, text.text, text.length);
        FOR_ALL_PATHS(path) {
            parse_result result =
                parse_text(path, (span){start + TEXT_MARGIN, text.length}, values);
            assert_int_equal(result.count, count);
            assert_int_equal(result.stop_offset, stop_offset);
            assert_memory_equal(values, expected, count * sizeof *values);
        }
    }
}

TEST(a_token_of_any_length_parses_at_any_offset) {
    for (int offset = 0; offset < 200; offset++) {
        for (int digits = 1; digits <= 20; digits++) {
            char text[256];
            int length =
                snprintf(text, sizeof text, "%*s%.*s", offset, "", digits, "12987654321098765432");
            assert_parses(span_of(text), ARRAY(strtoull(text, NULL, 10)), (size_t)length);
        }
    }
}

// This includes two extremes. Tokens of 15 digits fill all the text that one vector step loads, and
// tokens of 1 digit fill the whole array of values.
TEST(any_number_of_equally_long_tokens_parses) {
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

TEST(long_tokens_parse_with_leading_zeros_and_otherwise_overflow) {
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

TEST(random_texts_of_every_density_parse) {
    static char text[30000];
    static uint64_t expected[sizeof text / 2];
    rng random = {1};
    for (int round = 0; round < 600; round++) {
        size_t min_length = (size_t)random_below(&random, round % 10 ? 300 : 29000);
        // A value of up to 49 bits has at most 15 digits, and so can be a short token.
        uint64_t max_bits = 1 + random_below(&random, round % 3 ? 49 : 64);
        uint64_t max_spaces = 1 + random_below(&random, 3);
        size_t length = 0;
        size_t count = 0;
        for (; length < min_length; count++) {
            expected[count] = random_bits(&random) >> (63 - random_below(&random, max_bits));
            length += (size_t)sprintf(text + length, "%" PRIu64, expected[count]);
            for (uint64_t i = random_below(&random, max_spaces) + 1; i > 0; i--)
                text[length++] = " \n\r\t\v\f"[random_below(&random, 6)];
        }
        if (length > 0 && round % 2 == 1) // Drop the last separator.
            length--;
        assert_parses((span){text, length}, expected, count, length);
    }
}

// The bad token is moved along by valid tokens. Padding with spaces would not test the vector
// parsers, because they reject a long run of spaces anyway.
TEST(any_invalid_byte_stops_the_parser_at_its_token) {
    uint64_t sevens[40];
    char text[2 * COUNT_OF(sevens) + sizeof "1?2 9"];
    for (size_t valid_count = 1; valid_count <= COUNT_OF(sevens); valid_count++) {
        sevens[valid_count - 1] = 7;
        size_t start = 2 * valid_count;
        text[start - 2] = '7';
        text[start - 1] = ' ';
        for (int byte = 0; byte < 256; byte++) {
            size_t length = start + (size_t)sprintf(text + start, "1%c2 9", byte);
            if (!is_digit((char)byte) && !is_ascii_space((char)byte))
                assert_parses((span){text, length}, sevens, valid_count, start);
        }
    }
}

TEST(lenient_formats_and_uint64_max_parse_but_larger_values_do_not) {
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

// The other tests would still pass if the vector parsers left all text to the scalar parser.
TEST(vector_parsers_handle_ordinary_text_without_falling_back) {
    enum { COPIES = 1500 };
    static char buffer[TEXT_MARGIN + 40000];
    static uint64_t values[VALUE_CAPACITY(sizeof buffer)];
    const char *const tokens[] = {"7 ", "1000000000\r\n", "\t18446744073709551615\v\f"};
    if (enig_cpu_path() == CPU_PLAIN)
        skip();
    for (size_t i = 0; i < COUNT_OF(tokens); i++) {
        memset(buffer, ' ', sizeof buffer);
        size_t length = strlen(tokens[i]);
        for (size_t copy = 0; copy < COPIES; copy++)
            memcpy(buffer + TEXT_MARGIN + copy * length, tokens[i], length);
        for (cpu_path path = CPU_128; path <= enig_cpu_path(); path++) {
            size_t count = 0;
            assert_true(vector_parsers[path]((span){buffer + TEXT_MARGIN, COPIES * length}, values,
                                             &count));
            assert_int_equal(count, COPIES);
        }
    }
}

// The spaces start near offset 8192, where the first section of a vector parser ends.
TEST(a_token_may_follow_any_number_of_spaces) {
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_of_any_length_parses_at_any_offset),
        cmocka_unit_test(any_number_of_equally_long_tokens_parses),
        cmocka_unit_test(long_tokens_parse_with_leading_zeros_and_otherwise_overflow),
        cmocka_unit_test(random_texts_of_every_density_parse),
        cmocka_unit_test(any_invalid_byte_stops_the_parser_at_its_token),
        cmocka_unit_test(lenient_formats_and_uint64_max_parse_but_larger_values_do_not),
        cmocka_unit_test(vector_parsers_handle_ordinary_text_without_falling_back),
        cmocka_unit_test(a_token_may_follow_any_number_of_spaces)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
