// Splits text into tokens, converts a token to a value, and quotes a bad token for an error
// message. The parser in src/input and the list reader in number_list.h share these definitions, so
// they accept the same values.
//
// Nothing in this folder calls libc, so it also builds as WebAssembly.
#ifndef LIB_TEXT_TOKEN_H
#define LIB_TEXT_TOKEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// ---- Spans

// A view of bytes that need not be NUL-terminated, like std::string_view.
typedef struct {
    const char *text;
    size_t length;
} span;

// Returns the bytes from `start` up to, but not including, `end`.
static inline span subspan(span text, size_t start, size_t end) {
    return (span){text.text + start, end - start};
}

// Returns the length of `prefix` if `input` starts with it, and otherwise 0.
static inline size_t prefix_length(span input, const char *prefix) {
    size_t i = 0;
    for (; prefix[i]; i++)
        if (i == input.length || input.text[i] != prefix[i])
            return 0;
    return i;
}

// ---- Characters

#define NARROW_NO_BREAK_SPACE "\xe2\x80\xaf"
#define THIN_SPACE "\xe2\x80\x89"

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_ascii_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

// Recognises the spaces, zero-width characters and text direction marks above U+00FF.
static inline bool is_space_or_invisible(uint32_t code_point) {
    return (code_point >= 0x2000 && code_point <= 0x200f) ||
           (code_point >= 0x2028 && code_point <= 0x202f) ||
           (code_point >= 0x205f && code_point <= 0x206f) || code_point == 0x3000 ||
           code_point == 0xfeff;
}

// Returns the length of the UTF-8 byte-order mark at the start of `input`, or 0.
static inline size_t byte_order_mark_length(span input) {
    return prefix_length(input, "\xef\xbb\xbf");
}

// Returns the length of the en dash, em dash or Unicode minus sign at the start of `input`, or 0.
// Word processors replace hyphens with these characters.
static inline size_t dash_length(span input) {
    return prefix_length(input, "\xe2\x80\x93") + prefix_length(input, "\xe2\x80\x94") +
           prefix_length(input, "\xe2\x88\x92");
}

typedef struct {
    uint32_t code_point; // 0 for a byte that is not valid UTF-8
    size_t length;       // in bytes
} utf8_character;

// Decodes the first character of `text`, which must not be empty.
utf8_character enig_first_character(span text);

// ---- Tokens

enum { MAX_TOKEN_BYTES = 64 };

// Returns the length of the separator at `offset`: 1 for ASCII white space, 2 for a no-break space
// (U+00A0), and 0 for anything else or at the end of the input.
static inline size_t separator_length_at(span input, size_t offset) {
    if (offset < input.length && is_ascii_space(input.text[offset]))
        return 1;
    bool is_no_break_space = offset + 1 < input.length && input.text[offset] == '\xc2' &&
                             input.text[offset + 1] == '\xa0';
    return is_no_break_space ? 2 : 0;
}

// Returns the offset of the next token, or input.length if there is none.
static inline size_t skip_separators(span input, size_t offset) {
    while (separator_length_at(input, offset) > 0)
        offset += separator_length_at(input, offset);
    return offset;
}

// Returns the token that starts at `offset`. A token that is too long is truncated to
// MAX_TOKEN_BYTES + 1 bytes, so its error message does not depend on how much of it has been read.
span enig_token_at(span input, size_t offset);

// Stores the token's value and returns NULL. For a bad token, returns the part of an error message
// that follows the quoted token, such as "is longer than 64 characters".
const char *enig_parse_token(span token, uint64_t *value);

// ---- Showing untrusted text

typedef struct {
    size_t input_length; // the number of input bytes that the character occupies
    bool printable;
    char text[sizeof "\\xff" * 4];
} escaped_character;

// Makes the first character of `text` safe to print: a printable character is copied, and each byte
// of any other character becomes \xNN. `text` must not be empty. All text that comes from users is
// printed through this function, so that it cannot send escape sequences to a terminal.
escaped_character enig_escape_first(span text);

enum { MAX_QUOTED_BYTES = 24 };

// The last character may end 3 bytes past the limit, and escaping turns a byte into at most 4.
typedef struct {
    char text[(size_t)4 * (MAX_QUOTED_BYTES + 3) + sizeof "\"...\""];
} quoted_token;

// Returns the token in double quotes, escaped, and truncated after MAX_QUOTED_BYTES. A Unicode
// space or invisible character is shown as its code point, such as <U+202F>.
quoted_token enig_quote(span token);

#endif
