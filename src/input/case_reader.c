#include "input/case_reader.h"

#include "lib/base/compiler.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#define NOWHERE SIZE_MAX

// `at` is a byte of the current block.
PRINTF_LIKE(3, 4) static bool fail(case_reader *self, size_t at, const char *format, ...) {
    self->fault.at = at == NOWHERE ? (text_location){0} : source_location(&self->from, at);
    self->fault.case_number = self->case_number;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->fault.what, sizeof self->fault.what, format, arguments);
    va_end(arguments);
    return false;
}

// Where the current block's value number `index` starts.
static size_t start_of_value(case_reader *self, size_t index) {
    return parse_scalar(self->from.current.text, self->from.current.values, index).stop;
}

// Reads until the current block has a value to take. False if the values have run out.
static bool have_value(case_reader *self) {
    while (self->next == self->from.current.result.count) {
        if (block_has_bad_token(&self->from.current) || !source_advance(&self->from))
            return false;
        self->next = 0;
    }
    return true;
}

// Says why have_value() was false. `at_the_end` is the message if the input simply ended.
static bool fail_for_value(case_reader *self, const char *at_the_end) {
    const block *current = &self->from.current;
    if (self->from.error)
        return fail(self, NOWHERE, "cannot read: %s", strerror(self->from.error));
    if (!block_has_bad_token(current))
        return fail(self, current->text.length, "%s", at_the_end);
    span token = enig_token_at(current->text, current->result.stop);
    return fail(self, current->result.stop, "%s %s", enig_quote(token).text,
                enig_token_value(token, &(uint64_t){0}));
}

bool cases_open(case_reader *self, int fd, read_listener *on_read, void *context) {
    self->case_number = 0;
    self->next = 0;
    source_open(&self->from, fd, on_read, context);
    if (!have_value(self))
        return fail_for_value(self, "expected the number of cases, found the end of the input");
    self->cases = self->from.current.values[self->next++];
    return true;
}

static bool fail_for_count(case_reader *self, uint64_t expected, const char *noun, uint64_t seen) {
    char message[sizeof self->fault.what];
    snprintf(message, sizeof message,
             "expected %" PRIu64 " %s%s, found the end of the input after %" PRIu64, expected, noun,
             expected == 1 ? "" : "s", seen);
    return fail_for_value(self, message);
}

bool cases_next_slowly(case_reader *self) {
    self->case_number++;
    if (!have_value(self))
        return fail_for_count(self, self->cases, "case", self->case_number - 1);
    self->n = self->from.current.values[self->next++];
    if (self->n > MAX_VALUES_PER_CASE)
        return fail(self, start_of_value(self, self->next - 1),
                    "n is %" PRIu64 ", but a case may have at most %d values", self->n,
                    MAX_VALUES_PER_CASE);
    return true;
}

// Passes on as many of the wanted values as the current block, or else the next, has.
static bool pour_block(case_reader *self, const value_sink *sink, uint64_t *wanted) {
    if (!have_value(self))
        return fail_for_count(self, self->n, "value", self->n - *wanted);
    block *current = &self->from.current;
    size_t count = (size_t)MIN(*wanted, current->result.count - self->next);
    if (!sink->take(sink->context, 0, current->values + self->next, count))
        return fail(self, NOWHERE, "out of memory");
    self->next += count;
    *wanted -= count;
    return true;
}

bool cases_stream_values(case_reader *self, const value_sink *sink) {
    uint64_t wanted = self->n;
    if (wanted > 0 && !pour_block(self, sink, &wanted))
        return false;
    bool team_failed = wanted > 0 && !source_read_in_parallel(&self->from, &wanted, sink);
    while (wanted > 0)
        if (!pour_block(self, sink, &wanted))
            return false;
    if (team_failed) // not at a fault in the text, and the sink now holds some values twice
        return fail(self, NOWHERE, "out of memory, or the file changed as it was read");
    return true;
}

static bool append(void *list, unsigned thread_index, const uint64_t *values, size_t count) {
    (void)thread_index;
    return list_append(list, values, count);
}

bool cases_copy_values(case_reader *self, value_list *list) {
    list->count = 0;
    return cases_stream_values(self,
                               &(value_sink){.take = append, .context = list, .thread_count = 1});
}

bool cases_close(case_reader *self) {
    self->case_number = 0;
    if (!have_value(self) && !block_has_bad_token(&self->from.current))
        return !self->from.error || fail_for_value(self, "");
    size_t at = start_of_value(self, self->next);
    return fail(self, at, "expected the end of the input after %" PRIu64 " case%s, found %s",
                self->cases, self->cases == 1 ? "" : "s",
                enig_quote(enig_token_at(self->from.current.text, at)).text);
}
