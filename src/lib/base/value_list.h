// A growable array of 64-bit values. A zero-initialised list is empty.
#ifndef LIB_BASE_VALUE_LIST_H
#define LIB_BASE_VALUE_LIST_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t *values;
    size_t count, capacity;
} value_list;

// Makes room for `total` values. If memory runs out, it returns false and leaves the list
// unchanged.
static inline bool list_reserve(value_list *list, size_t total) {
    if (list->values && total <= list->capacity)
        return true;
    if (total > SIZE_MAX / 2 / sizeof *list->values)
        return false;
    size_t capacity = total + total / 4 + 16;
    uint64_t *grown = realloc(list->values, capacity * sizeof *grown);
    if (!grown)
        return false;
    list->values = grown;
    list->capacity = capacity;
    return true;
}

// Returns false if memory runs out.
static inline bool list_append(value_list *list, const uint64_t *values, size_t count) {
    if (!list_reserve(list, list->count + count))
        return false;
    if (count > 0)
        memcpy(list->values + list->count, values, count * sizeof *values);
    list->count += count;
    return true;
}

// Replaces the contents of the list. Returns false if memory runs out.
static inline bool list_assign(value_list *list, const uint64_t *values, size_t count) {
    list->count = 0;
    return list_append(list, values, count);
}

#endif
