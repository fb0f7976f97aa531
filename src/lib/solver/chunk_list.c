#include "lib/solver/chunk_list.h"

#include <assert.h>
#include <string.h>

static chunk *chunk_being_filled(bag_cursor cursor) {
    void *end = (char *)cursor + bytes_left_at(cursor);
    return (chunk *)end - 1;
}

// The newest chunk is first in the list. Until the bag is closed, it is counted as full.
bag_cursor enig_bag_extend(memory_pool *pool, bag_cursor cursor) {
    assert(needs_chunk(cursor));
    chunk *added = enig_pool_take_block(pool);
    if (!added)
        return NULL;
    chunk *full = cursor ? chunk_being_filled(cursor) : NULL;
    added->next = full;
    added->oldest = full ? full->oldest : added;
    added->bytes = CHUNK_PAYLOAD;
    added->bag_bytes = CHUNK_PAYLOAD + bag_bytes(full);
    return added->keys;
}

bool enig_bag_append(memory_pool *pool, bag_cursor *cursor, const void *keys, size_t bytes) {
    size_t done = 0;
    while (done < bytes) {
        if (needs_chunk(*cursor))
            *cursor = enig_bag_extend(pool, *cursor);
        if (!*cursor)
            return false;
        size_t piece = MIN(bytes - done, bytes_left_at(*cursor));
        memcpy(*cursor, (const char *)keys + done, piece);
        *cursor = (char *)*cursor + piece;
        done += piece;
    }
    return true;
}

chunk *enig_bag_close(bag_cursor cursor, chunk *rest) {
    if (!cursor)
        return rest;
    chunk *newest = chunk_being_filled(cursor);
    newest->bytes -= bytes_left_at(cursor);
    newest->bag_bytes -= bytes_left_at(cursor);
    newest->bag_bytes += bag_bytes(rest);
    newest->oldest->next = rest;
    return newest;
}
