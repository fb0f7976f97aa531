// Looking through what another program has written, which may hold any bytes.
#ifndef UTIL_LINES_H
#define UTIL_LINES_H

#include "lib/text/token.h"

// Takes the first line from a text. It comes without its LF or CRLF.
static inline span take_line(span *rest) {
    size_t end = 0;
    while (end < rest->length && rest->text[end] != '\n')
        end++;
    span line = between(*rest, 0, end > 0 && rest->text[end - 1] == '\r' ? end - 1 : end);
    *rest = between(*rest, end < rest->length ? end + 1 : end, rest->length);
    return line;
}

// The text from the first `word` on, or else an empty span.
static inline span from_first(span text, const char *word) {
    while (text.length > 0 && prefix_length(text, word) == 0)
        text = between(text, 1, text.length);
    return text;
}

// The text before the first `word`, or else all of it.
static inline span up_to(span text, const char *word) {
    return between(text, 0, text.length - from_first(text, word).length);
}

static inline bool mentions(span text, const char *word) {
    return from_first(text, word).length > 0;
}

// The list ends in NULL.
static inline bool mentions_any(span text, const char *const *words) {
    while (*words && !mentions(text, *words))
        words++;
    return *words != NULL;
}

static inline bool is_indented(span line) {
    return line.length > 0 && is_ascii_space(line.text[0]);
}

#endif
