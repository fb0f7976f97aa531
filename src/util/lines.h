// Splitting and searching the output of another program. The output may contain any bytes,
// including NULs, so these functions work on spans.
#ifndef UTIL_LINES_H
#define UTIL_LINES_H

#include "lib/text/token.h"

// Removes the first line from `rest`, and returns the line without its LF or CRLF.
static inline span next_line(span *rest) {
    size_t end = 0;
    while (end < rest->length && rest->text[end] != '\n')
        end++;
    bool ends_in_cr = end > 0 && rest->text[end - 1] == '\r';
    span line = subspan(*rest, 0, ends_in_cr ? end - 1 : end);
    size_t next_start = end < rest->length ? end + 1 : end;
    *rest = subspan(*rest, next_start, rest->length);
    return line;
}

// Like strstr(): the text from the first match onwards. Returns an empty span if there is no match.
static inline span find_substring(span text, const char *substring) {
    while (text.length > 0 && prefix_length(text, substring) == 0)
        text = subspan(text, 1, text.length);
    return text;
}

// The text before the first match. Returns the whole text if there is no match.
static inline span before_substring(span text, const char *substring) {
    return subspan(text, 0, text.length - find_substring(text, substring).length);
}

static inline bool contains(span text, const char *substring) {
    return find_substring(text, substring).length > 0;
}

// `substrings` ends in NULL.
static inline bool contains_any(span text, const char *const *substrings) {
    for (; *substrings; substrings++)
        if (contains(text, *substrings))
            return true;
    return false;
}

// The rest of the line that follows the first match. Returns an empty span if there is no match.
static inline span rest_of_line_after(span text, const char *substring) {
    span rest = find_substring(text, substring);
    rest = subspan(rest, prefix_length(rest, substring), rest.length);
    return next_line(&rest);
}

static inline span without_leading_space(span text) {
    return subspan(text, skip_separators(text, 0), text.length);
}

static inline bool is_indented(span line) {
    return line.length > 0 && is_ascii_space(line.text[0]);
}

#endif
