// Checks the case reader on tokens that cross block boundaries: in a file, in a file that several
// threads read, and in a pipe.
#include "support.h"

#include "input/case_reader.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    char text[400];
} read_summary;

static bool add_to_sum(void *sum, unsigned thread_index, const uint64_t *values, size_t count) {
    (void)thread_index;
    uint64_t block_sum = 0;
    for (size_t i = 0; i < count; i++)
        block_sum += values[i];
    atomic_fetch_add((_Atomic uint64_t *)sum, block_sum);
    return true;
}

// Returns "SUM;" for each case that is read, followed by "LINE:COLUMN: MESSAGE" after an error.
static read_summary read_all(int fd, unsigned thread_count, read_callback *before_read,
                             void *context) {
    static case_reader reader;
    read_summary result = {""};
    char *out = result.text;
    bool ok = cases_open(&reader, fd, before_read, context);
    while (ok && reader.case_number < reader.case_count) {
        _Atomic uint64_t sum = 0;
        value_sink sink = {
            .consume = add_to_sum, .context = (void *)&sum, .thread_count = thread_count};
        ok = cases_next(&reader) && cases_stream_values(&reader, &sink);
        if (ok)
            out += sprintf(out, "%" PRIu64 ";", (uint64_t)sum);
    }
    if (!ok || !cases_close(&reader))
        sprintf(out, "%" PRIu64 ":%" PRIu64 ": %s", reader.error.location.line,
                reader.error.location.column, reader.error.message);
    return result;
}

static void do_nothing(void *context, uint64_t offset) {
    (void)context;
    (void)offset;
}

static read_summary read_from_file(span text, unsigned thread_count) {
    FILE *file = tmpfile();
    fwrite(text.text, 1, text.length, file);
    rewind(file);
    read_summary result = read_all(fileno(file), thread_count, do_nothing, NULL);
    fclose(file);
    return result;
}

typedef struct {
    span unwritten;
    size_t chunk_size;
    int fds[2]; // from pipe(): the read end, then the write end
} chunked_pipe;

// The reader calls this function before each read(), so each read() returns just one chunk.
static void write_next_chunk(void *context, uint64_t offset) {
    (void)offset;
    chunked_pipe *self = context;
    size_t count = MIN(self->chunk_size, self->unwritten.length);
    if (count == 0) {
        close(self->fds[1]);
        self->fds[1] = -1;
        return;
    }
    assert_int_equal(write(self->fds[1], self->unwritten.text, count), count);
    self->unwritten = (span){self->unwritten.text + count, self->unwritten.length - count};
}

static read_summary read_from_pipe(span text, size_t chunk_size) {
    chunked_pipe stream = {text, chunk_size, {0}};
    assert_int_equal(pipe(stream.fds), 0);
    read_summary result = read_all(stream.fds[0], 1, write_next_chunk, &stream);
    close(stream.fds[0]);
    if (stream.fds[1] >= 0)
        close(stream.fds[1]);
    return result;
}

// A token of the maximum length.
#define ZEROS_64 "0000000000000000000000000000000000000000000000000000000000000000"

TEST(a_pipe_gives_the_same_result_for_any_chunk_size) {
    static const char *const examples[][2] = {
        {"\xef\xbb\xbf"
         "2\r\n2\r\n10\xc2\xa0+20\r\n\r\n1\r007",
         "30;7;"},
        {"1\r\n2\r\n1\xc2\xa0\xc2\xa0x", "3:4: \"x\" is not a whole number in plain digits"},
        {"1 1 " ZEROS_64 "\xc2\xa0", "0;"},
        {"1 1 " ZEROS_64 ZEROS_64,
         "1:5: \"000000000000000000000000...\" is longer than 64 characters"},
        {"1\r1\r5\r6", "5;4:1: expected the end of the input after 1 case, found \"6\""},
        {"1\n3\n1 2\n", "4:1: expected 3 values, found the end of the input after 2"}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        assert_string_equal(read_from_file(span_of(examples[i][0]), 1).text, examples[i][1]);
        for (size_t chunk_size = 1; chunk_size < 80; chunk_size++)
            assert_string_equal(read_from_pipe(span_of(examples[i][0]), chunk_size).text,
                                examples[i][1]);
    }
}

// Returns an input of two cases. The first has n values, and the second has 3. Every value is 1,
// except for `token`, which starts at byte `offset` and is followed by a no-break space.
static span make_input_with_token(const char *token, size_t offset, size_t n) {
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

TEST(columns_count_characters_and_not_bytes) {
    text_location location = START_OF_TEXT;
    location_advance(&location, span_of("x\r"));
    location_advance(&location, span_of("\n\xc3\xa9\xe2\x88\x92\xc2\xa0"));
    assert_int_equal(location.line, 2);
    assert_int_equal(location.column, 4);
}

TEST(a_token_may_cross_a_block_boundary_with_any_thread_count) {
    enum { N = 300000, HEADER_BYTES = sizeof "2\n300000\n" - 1 };
    for (size_t boundary = READ_BYTES; boundary <= (size_t)3 * READ_BYTES;
         boundary += (size_t)2 * READ_BYTES) {
        for (size_t offset = boundary - 16; offset <= boundary + 1; offset++) {
            read_summary expected_error;
            snprintf(expected_error.text, sizeof expected_error.text,
                     "3:%zu: \"1000000x000\" is not a whole number in plain digits",
                     offset - HEADER_BYTES + 1);
            for (unsigned thread_count = 1; thread_count <= 3; thread_count += 2) {
                assert_string_equal(
                    read_from_file(make_input_with_token("10000000000", offset, N), thread_count)
                        .text,
                    "10000299999;3;");
                assert_string_equal(
                    read_from_file(make_input_with_token("1000000x000", offset, N), thread_count)
                        .text,
                    expected_error.text);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pipe_gives_the_same_result_for_any_chunk_size),
        cmocka_unit_test(columns_count_characters_and_not_bytes),
        cmocka_unit_test(a_token_may_cross_a_block_boundary_with_any_thread_count)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
