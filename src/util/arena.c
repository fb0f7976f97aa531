// An arena is a linked list with one heap block for each allocation. Separate blocks let
// AddressSanitizer detect an overflow of any allocation.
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
    void *result = count < SIZE_MAX / size ? realloc(memory, MAX(count * size, 1)) : NULL;
    if (!result)
        out_of_memory();
    return result;
}

void *arena_alloc(arena *self, size_t bytes) {
    arena_block *block = calloc(1, sizeof *block + bytes);
    if (!block)
        out_of_memory();
    block->older = self->newest;
    self->newest = block;
    return block->bytes;
}

void arena_free(arena *self) {
    int saved_errno = errno;
    while (self->newest) {
        arena_block *block = self->newest;
        self->newest = block->older;
        free(block);
    }
    errno = saved_errno;
}

char *arena_vprintf(arena *memory, const char *format, va_list arguments) {
    va_list arguments_copy;
    va_copy(arguments_copy, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = arena_alloc(memory, size);
    vsnprintf(text, size, format, arguments_copy);
    va_end(arguments_copy);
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
    const char **items = arena_alloc(memory, (list->count + more.count + 1) * sizeof *items);
    for (size_t i = 0; i < list->count; i++)
        items[i] = list->items[i];
    for (size_t i = 0; i < more.count; i++)
        items[list->count + i] = more.items[i];
    *list = (string_list){items, list->count + more.count};
}

bool string_list_contains(string_list list, const char *text) {
    for (size_t i = 0; i < list.count; i++)
        if (strcmp(list.items[i], text) == 0)
            return true;
    return false;
}

void set_variable(arena *memory, string_list *environment, const char *entry) {
    size_t length_with_equals_sign = strcspn(entry, "=") + 1;
    const char **items = arena_alloc(memory, (environment->count + 2) * sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < environment->count; i++)
        if (strncmp(environment->items[i], entry, length_with_equals_sign) != 0)
            items[count++] = environment->items[i];
    items[count++] = entry;
    *environment = (string_list){items, count};
}
