// A chunk list holds unsorted keys in a linked list of small arrays, called chunks. It grows
// without copying, so its size need not be known in advance.
#ifndef LIB_SOLVER_CHUNK_LIST_H
#define LIB_SOLVER_CHUNK_LIST_H

#include "lib/solver/keys.h"
#include "lib/solver/pool.h"

enum { CHUNK_HEADER_BYTES = 32, CHUNK_PAYLOAD_BYTES = POOL_BLOCK_BYTES - CHUNK_HEADER_BYTES };

typedef struct chunk {
    struct chunk *next;
    struct chunk *oldest; // the first chunk that was filled through the same cursor
    size_t used_bytes;    // the size of the keys in this chunk
    size_t list_bytes;    // the size of the keys from this chunk to the end of the list
    _Alignas(CHUNK_HEADER_BYTES) char keys[CHUNK_PAYLOAD_BYTES];
} chunk;

_Static_assert(sizeof(chunk) == POOL_BLOCK_BYTES, "a chunk is one block of the pool");

// A list that is still being filled is represented only by a cursor: the address for its next key,
// or NULL while the list is empty. Chunks are aligned to their size, so the address alone shows
// whether the current chunk is full.
typedef void *chunk_cursor;

// Returns whether the list is empty or its newest chunk is full.
// The test bytes_left_at(cursor) == 0 means the same, but compilers turn it into three
// instructions.
static inline bool needs_chunk(chunk_cursor cursor) {
    return (uintptr_t)cursor % POOL_BLOCK_BYTES == 0;
}

static inline size_t bytes_left_at(chunk_cursor cursor) {
    return (POOL_BLOCK_BYTES - (uintptr_t)cursor % POOL_BLOCK_BYTES) % POOL_BLOCK_BYTES;
}

// Adds a chunk to the list, and returns a cursor to its start. needs_chunk(cursor) must be true.
// Returns NULL if memory runs out.
chunk_cursor enig_chunk_list_grow(memory_pool *pool, chunk_cursor cursor);

// Returns false if memory runs out.
bool enig_chunk_list_append(memory_pool *pool, chunk_cursor *cursor, const void *keys,
                            size_t bytes);

// Stops filling a list, links the finished list `rest` after it, and returns the first chunk. An
// empty list is NULL.
chunk *enig_chunk_list_finish(chunk_cursor cursor, chunk *rest);

static inline size_t chunk_list_bytes(const chunk *list) {
    return list ? list->list_bytes : 0;
}

// The next chunk of a list can be anywhere in memory, so the hardware prefetcher cannot predict it.
// `upcoming` may be NULL.
static inline void prefetch_chunk(const chunk *upcoming) {
    for (size_t offset = 0; upcoming && offset < sizeof *upcoming; offset += CACHE_LINE_BYTES)
        __builtin_prefetch((const char *)upcoming + offset);
}

#endif
