// Memory for the program's small things: texts and lists of words, which are freed all at once. If
// memory runs out, everything here ends the program with a message and exit status 2.
#ifndef UTIL_ARENA_H
#define UTIL_ARENA_H

#include "lib/base/compiler.h"
#include "lib/text/token.h"

#include <stdarg.h>
#include <string.h>

_Noreturn void out_of_memory(void);

// As realloc().
void *xreallocarray(void *memory, size_t count, size_t size);

// All zeros is an empty arena. It serves one thread at a time.
typedef struct {
    struct arena_block *newest;
} arena;

void *arena_alloc(arena *self, size_t bytes); // zeroed
void arena_free(arena *self);                 // it leaves errno as it is

// The one way in which the tester builds a text. It has no limit of length.
PRINTF_LIKE(2, 3) char *arena_printf(arena *memory, const char *format, ...);
PRINTF_LIKE(2, 0) char *arena_vprintf(arena *memory, const char *format, va_list arguments);

// With a terminator.
char *arena_strndup(arena *memory, span text);

static inline span span_of(const char *text) {
    return (span){text, strlen(text)};
}

// A command, or the entries of an environment. All zeros is an empty list.
typedef struct {
    const char *const *items; // ends in NULL, unless it is empty
    size_t count;
} string_list;

// STRING_LIST("-o", path) lasts to the end of the block.
#define STRING_LIST(...) string_list_of((const char *const[]){__VA_ARGS__, NULL})
string_list string_list_of(const char *const *items);

// It makes a new array, so a copy of the list is left as it was. The words are not copied.
void string_list_append(arena *memory, string_list *list, string_list more);

#endif
