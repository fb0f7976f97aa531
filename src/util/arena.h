// An arena allocator, and the strings and string lists that live in an arena. Everything in an
// arena is freed at once. No function here returns NULL: if memory runs out, the program ends.
#ifndef UTIL_ARENA_H
#define UTIL_ARENA_H

#include "lib/base/compiler.h"
#include "lib/text/token.h"

#include <stdarg.h>
#include <string.h>

// Prints a message and exits with status 2.
_Noreturn void out_of_memory(void);

// Like reallocarray(), but calls out_of_memory() on failure. The caller frees the result.
void *xreallocarray(void *memory, size_t count, size_t size);

// A zero-initialised arena is empty. An arena is not thread-safe.
typedef struct {
    struct arena_block *newest;
} arena;

// The memory is filled with zeros.
void *arena_alloc(arena *self, size_t bytes);

// Leaves the arena empty and ready for reuse. Preserves errno.
void arena_free(arena *self);

// Like asprintf(). To build a string piece by piece, use string_buffer.h.
PRINTF_LIKE(2, 3) char *arena_printf(arena *memory, const char *format, ...);
PRINTF_LIKE(2, 0) char *arena_vprintf(arena *memory, const char *format, va_list arguments);

// Copies every byte of the span, including any NULs, and adds a final NUL.
char *arena_strndup(arena *memory, span text);

static inline span span_of(const char *text) {
    return (span){text, strlen(text)};
}

// Returns NULL if `text` is NULL.
static inline const char *arena_strdup_or_null(arena *memory, const char *text) {
    return text ? arena_strndup(memory, span_of(text)) : NULL;
}

// A list such as argv or environ. A zero-initialised list is empty.
typedef struct {
    const char *const *items; // ends in NULL; may itself be NULL if the list is empty
    size_t count;
} string_list;

// A list literal, such as STRING_LIST("-o", path). It is valid until the end of the enclosing
// block.
#define STRING_LIST(...) string_list_of((const char *const[]){__VA_ARGS__, NULL})

// Wraps a NULL-terminated array without copying it.
string_list string_list_of(const char *const *items);

// Allocates a new array, so earlier copies of the list are unchanged. The strings are not copied.
void string_list_append(arena *memory, string_list *list, string_list more);

bool string_list_contains(string_list list, const char *text);

// Adds a NAME=value entry to an environment, in place of any entry with the same name. Earlier
// copies of the list are unchanged.
void set_variable(arena *memory, string_list *environment, const char *entry);

#endif
