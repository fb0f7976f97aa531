// What counts as a separator and as a value, for every reader of loosely written input. Like
// src/game, this folder needs no libc, so that it also builds as WebAssembly.
#ifndef LIB_TEXT_TOKEN_H
#define LIB_TEXT_TOKEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_TOKEN_BYTES = 64, QUOTED_BYTES = 24 };

typedef struct {
    const char *text;
    size_t length;
} span;

static inline span subspan(span text, size_t start, size_t end) {
    return (span){text.text + start, end - start};
}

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
    while (separator_at(in, at) > 0)
        at += separator_at(in, at);
    return at;
}

// The token that starts at `at`. One that is too long is cut to MAX_TOKEN_BYTES + 1 bytes, so that
// it is judged the same however much of it has arrived.
span enig_token_at(span in, size_t at);

// The bytes of `prefix`, if the text starts with it. Else 0.
static inline size_t prefix_length(span in, const char *prefix) {
    size_t i = 0;
    for (; prefix[i]; i++)
        if (i == in.length || in.text[i] != prefix[i])
            return 0;
    return i;
}

static inline size_t byte_order_mark_length(span in) {
    return prefix_length(in, "\xef\xbb\xbf");
}

// An en dash, an em dash or a minus sign, which word processors put in the place of hyphens.
static inline size_t dash_length(span in) {
    return prefix_length(in, "\xe2\x80\x93") + prefix_length(in, "\xe2\x80\x94") +
           prefix_length(in, "\xe2\x88\x92");
}

// NULL for a good value; otherwise what is wrong, as a phrase to follow the quoted token.
const char *enig_token_value(span token, uint64_t *value);

typedef struct {
    uint32_t code; // 0 for a byte that is not UTF-8
    size_t length;
} character;

// These two need a text that is not empty.
character enig_first_character(span text);

typedef struct {
    size_t taken; // bytes of the text
    bool printable;
    char text[sizeof "\\xff" * 4];
} escaped_character;

// The one way in which users' text is shown: printable characters stay, and other bytes become
// \xNN.
escaped_character enig_escape_first(span text);

#define NARROW_NO_BREAK_SPACE "\xe2\x80\xaf"
#define THIN_SPACE "\xe2\x80\x89"

// The spaces, zero-width characters and direction marks past Latin-1.
static inline bool is_unicode_space(uint32_t code) {
    return (code >= 0x2000 && code <= 0x200f) || (code >= 0x2028 && code <= 0x202f) ||
           (code >= 0x205f && code <= 0x206f) || code == 0x3000 || code == 0xfeff;
}

typedef struct {
    char text[(size_t)4 * (QUOTED_BYTES + 3) + sizeof "\"...\""];
} quotation;

// In double quotes, cut short and escaped. A special space is shown by its number, as <U+202F>.
quotation enig_quote(span token);

#endif
