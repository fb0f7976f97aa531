// Groups the values of the input into cases, and writes the message for each error in the input.
#include "input/case_reader.h"

#include "lib/base/compiler.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#define NO_OFFSET SIZE_MAX

// Records an error and returns false. `offset` is the error's position in the text of the current
// block, or NO_OFFSET for an error that has no line and column.
PRINTF_LIKE(3, 4) static bool fail(case_reader *self, size_t offset, const char *format, ...) {
    self->error.location =
        offset == NO_OFFSET ? (text_location){0} : block_reader_location(&self->blocks, offset);
    self->error.case_number = self->case_number;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->error.message, sizeof self->error.message, format, arguments);
    va_end(arguments);
    return false;
}

// Returns where block.values[index] starts in the block's text. The parsers do not record offsets,
// so this function parses the block again up to that value.
static size_t offset_of_value(case_reader *self, size_t index) {
    input_block *block = &self->blocks.block;
    return parse_scalar(block->text, block->values, index).stop_offset;
}

// Reads blocks until the current block has an unread value. Returns false at the end of the input,
// at a bad token, or after a read error.
static bool ensure_value(case_reader *self) {
    while (self->next_index == self->blocks.block.parsed.count) {
        if (block_has_bad_token(&self->blocks.block) || !block_reader_next(&self->blocks))
            return false;
        self->next_index = 0;
    }
    return true;
}

static bool fail_on_read_error(case_reader *self) {
    return fail(self, NO_OFFSET, "cannot read: %s", strerror(self->blocks.read_errno));
}

// Records the reason why ensure_value() returned false.
static bool fail_on_missing_value(case_reader *self, const char *end_of_input_message) {
    const input_block *block = &self->blocks.block;
    if (self->blocks.read_errno)
        return fail_on_read_error(self);
    if (!block_has_bad_token(block))
        return fail(self, block->text.length, "%s", end_of_input_message);
    span token = enig_token_at(block->text, block->parsed.stop_offset);
    uint64_t ignored;
    const char *reason = enig_parse_token(token, &ignored);
    return fail(self, block->parsed.stop_offset, "%s %s", enig_quote(token).text, reason);
}

// Like fail_on_missing_value(), when only `found` of the `expected` cases or values were read.
static bool fail_on_too_few(case_reader *self, uint64_t expected, const char *noun,
                            uint64_t found) {
    char message[sizeof self->error.message];
    snprintf(message, sizeof message,
             "expected %" PRIu64 " %s%s, found the end of the input after %" PRIu64, expected, noun,
             expected == 1 ? "" : "s", found);
    return fail_on_missing_value(self, message);
}

bool cases_open(case_reader *self, int fd, read_callback *before_read, void *context) {
    self->case_number = 0;
    self->next_index = 0;
    block_reader_open(&self->blocks, fd, before_read, context);
    if (!ensure_value(self))
        return fail_on_missing_value(self,
                                     "expected the number of cases, found the end of the input");
    self->case_count = self->blocks.block.values[self->next_index++];
    return true;
}

bool cases_next_slow_path(case_reader *self) {
    self->case_number++;
    if (!ensure_value(self))
        return fail_on_too_few(self, self->case_count, "case", self->case_number - 1);
    self->n = self->blocks.block.values[self->next_index++];
    if (self->n > MAX_VALUES_PER_CASE)
        return fail(self, offset_of_value(self, self->next_index - 1),
                    "n is %" PRIu64 ", but a case may have at most %d values", self->n,
                    MAX_VALUES_PER_CASE);
    return true;
}

// Passes up to *remaining values from one block to the sink, and subtracts their number.
static bool stream_one_block(case_reader *self, const value_sink *sink, uint64_t *remaining) {
    if (!ensure_value(self))
        return fail_on_too_few(self, self->n, "value", self->n - *remaining);
    input_block *block = &self->blocks.block;
    size_t count = (size_t)MIN(*remaining, block->parsed.count - self->next_index);
    if (!sink->consume(sink->context, 0, block->values + self->next_index, count))
        return fail(self, NO_OFFSET, "out of memory");
    self->next_index += count;
    *remaining -= count;
    return true;
}

// One thread reads the start and the end of the case, and several threads may read the middle.
bool cases_stream_values(case_reader *self, const value_sink *sink) {
    uint64_t remaining = self->n;
    if (remaining > 0 && !stream_one_block(self, sink, &remaining))
        return false;
    bool parallel_read_failed =
        remaining > 0 && !block_reader_read_parallel(&self->blocks, &remaining, sink);
    while (remaining > 0)
        if (!stream_one_block(self, sink, &remaining))
            return false;

    // After a failed parallel read, the loop above read the same text again and found no error in
    // it. The case still fails, because the sink has now received some values twice.
    if (parallel_read_failed)
        return fail(self, NO_OFFSET, "out of memory, or the file changed while it was being read");
    return true;
}

static bool append_to_list(void *list, unsigned thread_index, const uint64_t *values,
                           size_t count) {
    (void)thread_index;
    return list_append(list, values, count);
}

bool cases_copy_values(case_reader *self, value_list *list) {
    list->count = 0;
    value_sink sink = {.consume = append_to_list, .context = list, .thread_count = 1};
    return cases_stream_values(self, &sink);
}

bool cases_close(case_reader *self) {
    self->case_number = 0;
    if (ensure_value(self) || block_has_bad_token(&self->blocks.block)) {
        size_t offset = offset_of_value(self, self->next_index);
        span token = enig_token_at(self->blocks.block.text, offset);
        return fail(self, offset,
                    "expected the end of the input after %" PRIu64 " case%s, found %s",
                    self->case_count, self->case_count == 1 ? "" : "s", enig_quote(token).text);
    }
    if (self->blocks.read_errno)
        return fail_on_read_error(self);
    return true;
}
