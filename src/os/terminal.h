// Printing for a terminal: colours, line wrapping, and escaping. Text from a user or a submission
// is escaped, so that its control characters cannot act on the terminal.
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include "util/arena.h"

#include <stdio.h>

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_FAINT, STYLE_GOOD, STYLE_BAD, STYLE_ACCENT } style;

// The ANSI escape sequence that selects a style. Returns "" if `has_colour` is false.
const char *style_code(style text_style, bool has_colour);

// Prints text with every unprintable character escaped, including tabs and line breaks.
void print_escaped_text(FILE *stream, span text);

// How many bytes of the text belong on a line of `width` bytes, if lines break only at spaces. A
// word that is longer than the line is kept whole.
size_t wrapped_length(const char *text, size_t width);

enum { MAX_SHOWN_LINE_BYTES = 400 };

// Prints at most `max_lines` lines, indented and escaped, and at most MAX_SHOWN_LINE_BYTES of each
// line. Whatever is left out is marked with "...".
void print_lines(FILE *stream, span text, size_t max_lines);

// Like shell_quote(), but returns the argument itself if it has no special characters.
const char *shell_quote_if_needed(arena *memory, const char *argument);

#endif
