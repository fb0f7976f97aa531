// Looking through what another program has written, which may hold any bytes.
#ifndef UTIL_LINES_H
#define UTIL_LINES_H

#include "lib/text/token.h"

// Takes the first line from a text. It comes without its LF or CRLF.
static inline span next_line(span *rest) {
    size_t end = 0;
    while (end < rest->length && rest->text[end] != '\n')
        end++;
    span line = subspan(*rest, 0, end > 0 && rest->text[end - 1] == '\r' ? end - 1 : end);
    *rest = subspan(*rest, end < rest->length ? end + 1 : end, rest->length);
    return line;
}

// The text from the first `word` on, or else an empty span.
static inline span find_substring(span text, const char *word) {
    while (text.length > 0 && prefix_length(text, word) == 0)
        text = subspan(text, 1, text.length);
    return text;
}

// The text before the first `word`, or else all of it.
static inline span before_substring(span text, const char *word) {
    return subspan(text, 0, text.length - find_substring(text, word).length);
}

static inline bool contains(span text, const char *word) {
    return find_substring(text, word).length > 0;
}

// The list ends in NULL.
static inline bool contains_any(span text, const char *const *items) {
    while (*items && !contains(text, *items))
        items++;
    return *items != NULL;
}

static inline bool is_indented(span line) {
    return line.length > 0 && is_ascii_space(line.text[0]);
}

#endif
