// A string that grows as text is appended to it. Its memory belongs to an arena.
//
//     string_buffer line = string_buffer_new(&memory);
//     string_buffer_printf(&line, "%d cases", 3);
//     puts(line.text);
#ifndef UTIL_STRING_BUFFER_H
#define UTIL_STRING_BUFFER_H

#include "util/arena.h"

typedef struct {
    char *text; // always ends in a NUL
    size_t length;
    size_t capacity;
    arena *memory;
} string_buffer;

string_buffer string_buffer_new(arena *memory);

void string_buffer_append(string_buffer *self, span more);
void string_buffer_append_char(string_buffer *self, char more);
PRINTF_LIKE(2, 3) void string_buffer_printf(string_buffer *self, const char *format, ...);

static inline span string_buffer_span(const string_buffer *self) {
    return (span){self->text, self->length};
}

// A copy of the text, with each occurrence of any of the `old` strings replaced.
span replace_all(arena *memory, span text, string_list old, const char *replacement);

#endif
