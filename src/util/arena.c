#include "util/arena.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct arena_block {
    struct arena_block *older;
    max_align_t bytes[];
} arena_block;

void out_of_memory(void) {
    fputs("enigmatic: out of memory\n", stderr);
    exit(2);
}

void *xreallocarray(void *memory, size_t count, size_t size) {
    void *made = count < SIZE_MAX / size ? realloc(memory, MAX(count * size, 1)) : NULL;
    if (!made)
        out_of_memory();
    return made;
}

void *arena_alloc(arena *self, size_t bytes) {
    arena_block *made = calloc(1, sizeof *made + bytes);
    if (!made)
        out_of_memory();
    made->older = self->newest;
    self->newest = made;
    return made->bytes;
}

void arena_free(arena *self) {
    int cause = errno;
    while (self->newest) {
        arena_block *doomed = self->newest;
        self->newest = doomed->older;
        free(doomed);
    }
    errno = cause;
}

char *arena_vprintf(arena *memory, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = arena_alloc(memory, size);
    vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

char *arena_printf(arena *memory, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(memory, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_strndup(arena *memory, span text) {
    char *copy = arena_alloc(memory, text.length + 1);
    if (text.length > 0)
        memcpy(copy, text.text, text.length);
    return copy;
}

string_list string_list_of(const char *const *items) {
    string_list list = {items, 0};
    while (items[list.count])
        list.count++;
    return list;
}

void string_list_append(arena *memory, string_list *list, string_list more) {
    const char **longer = arena_alloc(memory, (list->count + more.count + 1) * sizeof *longer);
    for (size_t i = 0; i < list->count; i++)
        longer[i] = list->items[i];
    for (size_t i = 0; i < more.count; i++)
        longer[list->count + i] = more.items[i];
    *list = (string_list){longer, list->count + more.count};
}
