// The input validator. contest/build-package concatenates this file with a few others to make the
// problem package's standalone validator. So it must use only ISO C, and the names of its static
// functions must not clash with those in the other files.
#include "testdata/validate.h"

#include "lib/base/compiler.h"
#include "testdata/contest.h"

#include <stdarg.h>

typedef struct {
    FILE *file; // NULL if the input is `unread_text`
    span unread_text;
    int next;           // one byte of lookahead, or EOF
    input_error *error; // its location is kept up to date while the input is read
} validator;

static int read_byte(validator *self) {
    if (self->file)
        return getc(self->file);
    span text = self->unread_text;
    if (text.length == 0)
        return EOF;
    self->unread_text = subspan(text, 1, text.length);
    return (unsigned char)text.text[0];
}

// Always returns false, so that a caller can return the result.
PRINTF_LIKE(2, 3) static bool report_error(validator *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->error->message, sizeof self->error->message, format, arguments);
    va_end(arguments);
    return false;
}

static const char *describe_separator(int byte) {
    switch (byte) {
    case EOF:
        return "the end of the input";
    case '\n':
        return "a line end";
    case '\r':
        return "a carriage return; lines must end in LF alone";
    case ' ':
        return "a space";
    case '\t':
        return "a tab";
    default:
        return "other white space";
    }
}

// Reads up to the next white space. The error's location stays at the start of the token.
static span read_token(validator *self, char buffer[MAX_TOKEN_BYTES + 1]) {
    size_t length = 0;
    for (; self->next != EOF && !is_ascii_space((char)self->next) && length <= MAX_TOKEN_BYTES;
         self->next = read_byte(self))
        buffer[length++] = (char)self->next;
    return (span){buffer, length};
}

static bool report_expected(validator *self, const char *what) {
    char buffer[MAX_TOKEN_BYTES + 1];
    span token = read_token(self, buffer);
    if (token.length > 0)
        return report_error(self, "expected %s, found %s", what, enig_quote(token).text);
    return report_error(self, "expected %s, found %s", what, describe_separator(self->next));
}

static bool expect_byte(validator *self, char byte, const char *what) {
    if (self->next != byte)
        return report_expected(self, what);
    text_location *location = &self->error->location;
    if (byte == '\n') {
        location->line++;
        location->column = 1;
    } else {
        location->column++;
    }
    self->next = read_byte(self);
    return true;
}

// Reads a number from 1 to `max`. If `max` also limits a sum over all the cases, `total` is that
// sum so far. Otherwise `total` is 0.
static bool read_number(validator *self, const char *what, uint64_t total, int max,
                        uint64_t *value) {
    char buffer[MAX_TOKEN_BYTES + 1];
    span token = read_token(self, buffer);
    if (token.length == 0)
        return report_expected(self, what);
    if (byte_order_mark_length(token))
        return report_error(self, "expected %s, found a byte-order mark", what);
    for (size_t i = 0; i < token.length; i++)
        if (separator_length_at(token, i))
            return report_error(self, "%s holds a no-break space", enig_quote(token).text);
    const char *problem = enig_parse_token(token, value);
    if (!problem && buffer[0] == '+')
        problem = "has a sign";
    if (!problem && buffer[0] == '0' && token.length > 1)
        problem = "has a leading zero";
    if (problem)
        return report_error(self, "%s %s", enig_quote(token).text, problem);
    if (*value < 1 || *value > (uint64_t)max)
        return report_error(self, "%s must be from 1 to %d, found %s", what, max,
                            enig_quote(token).text);
    if (total + *value > (uint64_t)max)
        return report_error(self, "the sum of %s over all cases must be at most %d", what, max);
    self->error->location.column += token.length;
    return true;
}

static bool read_case(validator *self, uint64_t *total) {
    uint64_t n = 0;
    if (!read_number(self, "n", *total, CONTEST_MAX_TOTAL_SIZE, &n) ||
        !expect_byte(self, '\n', "a line end after n"))
        return false;
    *total += n;
    for (uint64_t i = 0; i < n; i++) {
        uint64_t value;
        if (i > 0 && !expect_byte(self, ' ', "a space and another value"))
            return false;
        if (!read_number(self, "a value", 0, CONTEST_MAX_VALUE, &value))
            return false;
    }
    return expect_byte(self, '\n', "a line end after the n values");
}

static bool read_input(validator *self) {
    input_error *error = self->error;
    *error = (input_error){.location = START_OF_TEXT};
    self->next = read_byte(self);
    uint64_t cases = 0;
    uint64_t total = 0;
    if (!read_number(self, "t", 0, CONTEST_MAX_CASES, &cases) ||
        !expect_byte(self, '\n', "a line end after t"))
        return false;
    for (error->case_number = 1; error->case_number <= cases; error->case_number++)
        if (!read_case(self, &total))
            return false;
    error->case_number = 0;
    return self->next == EOF || report_expected(self, "the end of the input after the last case");
}

bool validate_input(FILE *file, input_error *error) {
    return read_input(&(validator){.file = file, .error = error});
}

bool validate_text(span text, input_error *error) {
    return read_input(&(validator){.unread_text = text, .error = error});
}
