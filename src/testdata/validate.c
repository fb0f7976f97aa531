// This file is also the validator of the problem package, so it keeps to ISO C.
#include "testdata/validate.h"

#include "lib/base/compiler.h"
#include "testdata/contest.h"

#include <stdarg.h>

typedef struct {
    FILE *file;
    int next;           // the first byte that is not yet taken
    input_error *fault; // its place is kept at that byte
} validator;

PRINTF_LIKE(2, 3) static bool refuse(validator *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->fault->what, sizeof self->fault->what, format, arguments);
    va_end(arguments);
    return false;
}

static const char *name_of_byte(int byte) {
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

// Takes bytes up to the next white space, and leaves the text_location at the first of them.
static span next_token(validator *self, char buffer[MAX_TOKEN_BYTES + 1]) {
    size_t length = 0;
    for (; self->next != EOF && !is_ascii_space((char)self->next) && length <= MAX_TOKEN_BYTES;
         self->next = getc(self->file))
        buffer[length++] = (char)self->next;
    return (span){buffer, length};
}

static bool expected(validator *self, const char *what) {
    char buffer[MAX_TOKEN_BYTES + 1];
    span token = next_token(self, buffer);
    if (token.length > 0)
        return refuse(self, "expected %s, found %s", what, enig_quote(token).text);
    return refuse(self, "expected %s, found %s", what, name_of_byte(self->next));
}

static bool take_byte(validator *self, char byte, const char *what) {
    if (self->next != byte)
        return expected(self, what);
    text_location *at = &self->fault->at;
    at->line += byte == '\n';
    at->column = byte == '\n' ? 1 : at->column + 1;
    self->next = getc(self->file);
    return true;
}

// `total` is the sum of the numbers so far that share the limit `most`.
static bool take_number(validator *self, const char *what, uint64_t total, int most,
                        uint64_t *value) {
    char buffer[MAX_TOKEN_BYTES + 1];
    span token = next_token(self, buffer);
    if (token.length == 0)
        return expected(self, what);
    if (byte_order_mark_length(token))
        return refuse(self, "expected %s, found a byte-order mark", what);
    for (size_t i = 0; i < token.length; i++)
        if (separator_at(token, i))
            return refuse(self, "%s holds a no-break space", enig_quote(token).text);
    const char *problem = enig_token_value(token, value);
    if (!problem && buffer[0] == '+')
        problem = "has a sign";
    if (!problem && buffer[0] == '0' && token.length > 1)
        problem = "has a leading zero";
    if (problem)
        return refuse(self, "%s %s", enig_quote(token).text, problem);
    if (*value < 1 || *value > (uint64_t)most)
        return refuse(self, "%s must be from 1 to %d, found %s", what, most,
                      enig_quote(token).text);
    if (total + *value > (uint64_t)most)
        return refuse(self, "the sum of %s over all cases must be at most %d", what, most);
    self->fault->at.column += token.length;
    return true;
}

static bool take_case(validator *self, uint64_t *total) {
    uint64_t n = 0, value;
    if (!take_number(self, "n", *total, CONTEST_MAX_TOTAL_SIZE, &n) ||
        !take_byte(self, '\n', "a line end after n"))
        return false;
    *total += n;
    for (uint64_t i = 0; i < n; i++) {
        if (i > 0 && !take_byte(self, ' ', "a space and another value"))
            return false;
        if (!take_number(self, "a value", 0, CONTEST_MAX_VALUE, &value))
            return false;
    }
    return take_byte(self, '\n', "a line end after the n values");
}

bool validate_input(FILE *file, input_error *fault) {
    *fault = (input_error){.at = START_OF_TEXT};
    validator self = {file, getc(file), fault};
    uint64_t cases = 0, total = 0;
    if (!take_number(&self, "t", 0, CONTEST_MAX_CASES, &cases) ||
        !take_byte(&self, '\n', "a line end after t"))
        return false;
    for (fault->case_number = 1; fault->case_number <= cases; fault->case_number++)
        if (!take_case(&self, &total))
            return false;
    fault->case_number = 0;
    return self.next == EOF || expected(&self, "the end of the input after the last case");
}
