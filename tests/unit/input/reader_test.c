// Tokens across the ends of buffers: in a file, in a file that threads share, and in a stream.
#include "support.h"

#include "input/case_reader.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    char text[400];
} outcome;

static bool add_up(void *sum, unsigned thread_index, const uint64_t *values, size_t count) {
    (void)thread_index;
    uint64_t part = 0;
    for (size_t i = 0; i < count; i++)
        part += values[i];
    atomic_fetch_add((_Atomic uint64_t *)sum, part);
    return true;
}

// The sum of each case, and then the fault if there is one.
static outcome read_all(int fd, unsigned team, void (*on_read)(void *, uint64_t), void *context) {
    static case_reader reader;
    outcome result = {""};
    char *out = result.text;
    bool good = cases_open(&reader, fd, on_read, context);
    while (good && reader.case_number < reader.cases) {
        _Atomic uint64_t sum = 0;
        good = cases_next(&reader) &&
               cases_stream_values(&reader, &(value_sink){add_up, (void *)&sum, team});
        if (good)
            out += sprintf(out, "%" PRIu64 ";", (uint64_t)sum);
    }
    if (!good || !cases_close(&reader))
        sprintf(out, "%" PRIu64 ":%" PRIu64 ": %s", reader.fault.at.line, reader.fault.at.column,
                reader.fault.what);
    return result;
}

static void do_nothing(void *context, uint64_t offset) {
    (void)context, (void)offset;
}

static outcome from_file(span text, unsigned team) {
    FILE *file = tmpfile();
    fwrite(text.text, 1, text.length, file);
    rewind(file);
    outcome result = read_all(fileno(file), team, do_nothing, NULL);
    fclose(file);
    return result;
}

typedef struct {
    span rest;
    size_t step;
    int ends[2];
} dripping_pipe;

static void drip(void *context, uint64_t offset) {
    (void)offset;
    dripping_pipe *self = context;
    size_t count = MIN(self->step, self->rest.length);
    if (count == 0) {
        close(self->ends[1]);
        self->ends[1] = -1;
        return;
    }
    assert_int_equal(write(self->ends[1], self->rest.text, count), count);
    self->rest = (span){self->rest.text + count, self->rest.length - count};
}

static outcome from_stream(span text, size_t step) {
    dripping_pipe stream = {text, step, {0}};
    assert_int_equal(pipe(stream.ends), 0);
    outcome result = read_all(stream.ends[0], 1, drip, &stream);
    close(stream.ends[0]);
    if (stream.ends[1] >= 0)
        close(stream.ends[1]);
    return result;
}

#define ZEROS "0000000000000000000000000000000000000000000000000000000000000000"

TEST(a_stream_reads_alike_however_it_is_cut) {
    static const char *const examples[][2] = {
        {"\xef\xbb\xbf"
         "2\r\n2\r\n10\xc2\xa0+20\r\n\r\n1\r007",
         "30;7;"},
        {"1\r\n2\r\n1\xc2\xa0\xc2\xa0x", "3:4: \"x\" is not a whole number in plain digits"},
        {"1 1 " ZEROS "\xc2\xa0", "0;"},
        {"1 1 " ZEROS ZEROS, "1:5: \"000000000000000000000000...\" is longer than 64 characters"},
        {"1\r1\r5\r6", "5;4:1: expected the end of the input after 1 case, found \"6\""},
        {"1\n3\n1 2\n", "4:1: expected 3 values, found the end of the input after 2"}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        assert_string_equal(from_file(span_of(examples[i][0]), 1).text, examples[i][1]);
        for (size_t step = 1; step < 80; step++)
            assert_string_equal(from_stream(span_of(examples[i][0]), step).text, examples[i][1]);
    }
}

// Two cases of ones, on a line each, with `token` at `offset` inside the first.
static span file_with(const char *token, size_t offset, size_t n) {
    static char text[10 * READ_BYTES];
    char *out = text + sprintf(text, "2\n%zu\n", n);
    size_t count = 1;
    for (; (size_t)(out - text) + 4 < offset; count++)
        out = stpcpy(out, "1 ");
    out += sprintf(out, "%*s%s\xc2\xa0", (int)(offset - (size_t)(out - text)), "", token);
    for (; count < n; count++)
        out = stpcpy(out, "1 ");
    out = stpcpy(out, "\n3\n1 1 1\n");
    return (span){text, (size_t)(out - text)};
}

TEST(a_column_is_a_character_whatever_its_bytes) {
    text_location at = START_OF_TEXT;
    location_advance(&at, span_of("x\r"));
    location_advance(&at, span_of("\n\xc3\xa9\xe2\x88\x92\xc2\xa0"));
    assert_true(at.line == 2 && at.column == 4);
}

TEST(a_token_may_lie_across_any_block_end_with_any_threads) {
    enum { N = 300000, HEADER = sizeof "2\n300000\n" - 1 };
    for (size_t end = READ_BYTES; end <= (size_t)3 * READ_BYTES; end += (size_t)2 * READ_BYTES) {
        for (size_t offset = end - 16; offset <= end + 1; offset++) {
            outcome fault;
            snprintf(fault.text, sizeof fault.text,
                     "3:%zu: \"1000000x000\" is not a whole number in plain digits",
                     offset - HEADER + 1);
            for (unsigned team = 1; team <= 3; team += 2) {
                assert_string_equal(from_file(file_with("10000000000", offset, N), team).text,
                                    "10000299999;3;");
                assert_string_equal(from_file(file_with("1000000x000", offset, N), team).text,
                                    fault.text);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stream_reads_alike_however_it_is_cut),
        cmocka_unit_test(a_column_is_a_character_whatever_its_bytes),
        cmocka_unit_test(a_token_may_lie_across_any_block_end_with_any_threads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
