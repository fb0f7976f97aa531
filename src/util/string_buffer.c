// A string that grows as text is appended to it.
#include "util/string_buffer.h"

string_buffer string_buffer_new(arena *memory) {
    return (string_buffer){.text = arena_alloc(memory, 1), .capacity = 1, .memory = memory};
}

// The old text stays in the arena. Doubling keeps that waste below the final capacity.
static void grow(string_buffer *self, size_t needed) {
    self->capacity = 2 * needed;
    char *larger = arena_alloc(self->memory, self->capacity);
    memcpy(larger, self->text, self->length);
    self->text = larger;
}

void string_buffer_append(string_buffer *self, span more) {
    if (more.length == 0)
        return;
    size_t needed = self->length + more.length + 1;
    if (needed > self->capacity)
        grow(self, needed);
    memcpy(self->text + self->length, more.text, more.length);
    self->length += more.length;
    self->text[self->length] = '\0';
}

void string_buffer_append_char(string_buffer *self, char more) {
    string_buffer_append(self, (span){&more, 1});
}

void string_buffer_printf(string_buffer *self, const char *format, ...) {
    arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    string_buffer_append(self, span_of(arena_vprintf(&scratch, format, arguments)));
    va_end(arguments);
    arena_free(&scratch);
}

span replace_all(arena *memory, span text, string_list old, const char *replacement) {
    string_buffer result = string_buffer_new(memory);
    while (text.length > 0) {
        size_t matched = 0;
        for (size_t i = 0; i < old.count && matched == 0; i++)
            matched = prefix_length(text, old.items[i]);
        string_buffer_append(&result, matched > 0 ? span_of(replacement) : subspan(text, 0, 1));
        text = subspan(text, MAX(matched, 1), text.length);
    }
    return string_buffer_span(&result);
}
