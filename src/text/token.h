// What counts as a separator and as a value, for every reader of loosely written input. Like
// src/game, this folder needs no libc, so that it also builds as WebAssembly.
#ifndef TEXT_TOKEN_H
#define TEXT_TOKEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TOKEN_LIMIT = 64, QUOTED_BYTES = 24 };

typedef struct {
    const char *text;
    size_t length;
} span;

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_ascii_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

// The bytes of the separator that starts at `at`: ASCII white space or a no-break space. Else 0.
static inline size_t separator_at(span in, size_t at) {
    if (at < in.length && is_ascii_space(in.text[at]))
        return 1;
    return at + 1 < in.length && in.text[at] == '\xc2' && in.text[at + 1] == '\xa0' ? 2 : 0;
}

// Where the next token starts, or the end.
static inline size_t skip_separators(span in, size_t at) {
    for (size_t step; (step = separator_at(in, at)) > 0;)
        at += step;
    return at;
}

// The token that starts at `at`. One that is too long is cut to TOKEN_LIMIT + 1 bytes, so that it
// is judged the same however much of it has arrived.
span token_at(span in, size_t at);

// The bytes of the UTF-8 byte-order mark that the text starts with, or 0.
size_t byte_order_mark(span in);

// NULL for a good value; otherwise what is wrong, as a phrase to follow the quoted token.
const char *token_value(span token, uint64_t *value);

typedef struct {
    char text[(size_t)4 * QUOTED_BYTES + sizeof "\"...\""];
} quotation;

// In double quotes, cut short, and with everything but printable ASCII escaped.
quotation quote(span token);

#endif
