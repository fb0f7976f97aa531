// Unordered bags of keys, kept as lists of small chunks so that they grow without copying and
// without anyone knowing their sizes in advance.
#ifndef RANK_CHUNK_H
#define RANK_CHUNK_H

#include "base/compiler.h"

enum { CACHE_LINE = 64, CHUNK_BYTES = 2048, CHUNK_PAYLOAD = CHUNK_BYTES - 32 };

// Aligned to its size, so that a pointer alone shows when it has run off the end.
typedef struct chunk {
    struct chunk *next, *last;
    size_t bytes, total; // of its keys; of those in the list that starts here
    _Alignas(32) char keys[CHUNK_PAYLOAD];
} chunk;

_Static_assert(sizeof(chunk) == CHUNK_BYTES, "a chunk ends where the next begins");

// One thread's supply of memory. All zeros is an empty pool; with `slabs` kept, it is rewound.
typedef struct {
    struct slab *slabs, *current;
    chunk *unused, *end; // what is left of the current slab
    chunk *returned;
} chunk_pool;

// Room for up to 4 MiB, until the pool is rewound. NULL when memory runs out.
void *enig_pool_take(chunk_pool *pool, size_t bytes);
void enig_pool_free(chunk_pool *pool);

// A list that is being filled is only a cursor: the place of its next key, or NULL at first.
ALWAYS_INLINE size_t spare_bytes(const void *cursor) {
    return -(uintptr_t)cursor % CHUNK_BYTES;
}

// Follows a cursor that has no spare bytes with a new chunk. NULL when memory runs out.
void *enig_chunk_extend(chunk_pool *pool, void *cursor);

bool enig_chunk_append(chunk_pool *pool, void **cursor, const void *keys, size_t bytes);

// Ends the filling of a list, and returns it with the list `rest` joined on.
chunk *enig_chunk_finish(void *cursor, chunk *rest);

#endif
