// Text for a person to read. Whatever came from a user or a program stays text.
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include "util/arena.h"

#include <stdio.h>

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_FAINT, STYLE_GOOD, STYLE_BAD, STYLE_ACCENT } style;

// The escape sequence, or "".
const char *style_code(style wanted, bool has_colour);

// Escapes what is not printable, so that it cannot drive the terminal.
void print_escaped_text(FILE *to, span text);

// How much of a text to put on one line of `width` bytes, so that no word is broken.
size_t wrapped_length(const char *text, size_t width);

// Indented and escaped. Lines past the first `most`, and the ends of long ones, are left out with a
// mark.
enum { SHOWN_BYTES = 400 };
void print_lines(FILE *to, span text, size_t most);

// So that pasting it into a shell gives the same word.
const char *shell_quote_if_needed(arena *memory, const char *word);

#endif
