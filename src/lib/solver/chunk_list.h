// A bag holds keys in no order. It is a list of small chunks, so that it grows without copying and
// without anyone knowing its size in advance.
#ifndef LIB_SOLVER_CHUNK_LIST_H
#define LIB_SOLVER_CHUNK_LIST_H

#include "lib/solver/keys.h"
#include "lib/solver/pool.h"

enum { CHUNK_HEADER = 32, CHUNK_PAYLOAD = BLOCK_SIZE - CHUNK_HEADER };

typedef struct chunk {
    struct chunk *next;
    struct chunk *oldest; // of those that were filled through one cursor
    size_t bytes;         // of its own keys
    size_t bag_bytes;     // of the keys from here to the end of the list
    _Alignas(CHUNK_HEADER) char keys[CHUNK_PAYLOAD];
} chunk;

_Static_assert(sizeof(chunk) == BLOCK_SIZE, "a chunk is one block of the pool");

// A bag that is being filled is only the place of its next key, or NULL while it is empty. Chunks
// are aligned to their size, so that address alone shows when one is full.
typedef void *bag_cursor;

// Whether bytes_left_at() is 0, which compilers would take three instructions to find.
static inline bool needs_chunk(bag_cursor cursor) {
    return (uintptr_t)cursor % BLOCK_SIZE == 0;
}

static inline size_t bytes_left_at(bag_cursor cursor) {
    return (BLOCK_SIZE - (uintptr_t)cursor % BLOCK_SIZE) % BLOCK_SIZE;
}

// Moves a cursor that needs a chunk to a new one. NULL when memory runs out.
bag_cursor enig_bag_extend(memory_pool *pool, bag_cursor cursor);

// False when memory runs out.
bool enig_bag_append(memory_pool *pool, bag_cursor *cursor, const void *keys, size_t bytes);

// Ends the filling of a bag, and returns it with the bag `rest` joined on. An empty bag is NULL.
chunk *enig_bag_close(bag_cursor cursor, chunk *rest);

static inline size_t bag_bytes(const chunk *bag) {
    return bag ? bag->bag_bytes : 0;
}

// The next chunk of a bag lies anywhere in memory, where the hardware cannot guess. NULL is
// allowed.
static inline void prefetch_chunk(const chunk *upcoming) {
    for (size_t line = 0; upcoming && line < sizeof *upcoming; line += CACHE_LINE)
        __builtin_prefetch((const char *)upcoming + line);
}

#endif
