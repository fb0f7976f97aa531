// Builds chunk lists. The newest chunk is always the first in its list.
#include "lib/solver/chunk_list.h"

#include <assert.h>
#include <string.h>

static chunk *chunk_being_filled(chunk_cursor cursor) {
    void *end = (char *)cursor + bytes_left_at(cursor);
    return (chunk *)end - 1;
}

// A new chunk is recorded as full. enig_chunk_list_finish() corrects the size of the newest chunk.
chunk_cursor enig_chunk_list_grow(memory_pool *pool, chunk_cursor cursor) {
    assert(needs_chunk(cursor));
    chunk *new_chunk = enig_pool_alloc_block(pool);
    if (!new_chunk)
        return NULL;
    chunk *full_chunk = cursor ? chunk_being_filled(cursor) : NULL;
    new_chunk->next = full_chunk;
    new_chunk->oldest = full_chunk ? full_chunk->oldest : new_chunk;
    new_chunk->used_bytes = CHUNK_PAYLOAD_BYTES;
    new_chunk->list_bytes = CHUNK_PAYLOAD_BYTES + chunk_list_bytes(full_chunk);
    return new_chunk->keys;
}

bool enig_chunk_list_append(memory_pool *pool, chunk_cursor *cursor, const void *keys,
                            size_t bytes) {
    size_t copied = 0;
    while (copied < bytes) {
        if (needs_chunk(*cursor))
            *cursor = enig_chunk_list_grow(pool, *cursor);
        if (!*cursor)
            return false;
        size_t piece_bytes = MIN(bytes - copied, bytes_left_at(*cursor));
        memcpy(*cursor, (const char *)keys + copied, piece_bytes);
        *cursor = (char *)*cursor + piece_bytes;
        copied += piece_bytes;
    }
    return true;
}

chunk *enig_chunk_list_finish(chunk_cursor cursor, chunk *rest) {
    if (!cursor)
        return rest;
    chunk *newest = chunk_being_filled(cursor);
    newest->used_bytes -= bytes_left_at(cursor);
    newest->list_bytes -= bytes_left_at(cursor);
    newest->list_bytes += chunk_list_bytes(rest);
    newest->oldest->next = rest;
    return newest;
}
