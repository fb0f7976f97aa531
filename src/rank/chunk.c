#include "rank/chunk.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

// Only the part of a slab that has been used takes up real memory.
enum { HUGE_PAGE = 2 << 20, SLAB_BYTES = 4 * HUGE_PAGE };

typedef struct slab {
    struct slab *next;
    chunk *chunks;
} slab;

static slab *new_slab(void) {
    slab *made = malloc(sizeof *made + HUGE_PAGE + SLAB_BYTES);
    if (!made)
        return NULL;
    char *room = (char *)(made + 1);
    *made = (slab){.chunks = (void *)(room + -(uintptr_t)room % HUGE_PAGE)};
#ifdef MADV_HUGEPAGE
    madvise(made->chunks, SLAB_BYTES, MADV_HUGEPAGE); // one page fault in place of 512
#endif
    return made;
}

void *enig_pool_take(chunk_pool *pool, size_t bytes) {
    assert(bytes <= SLAB_BYTES / 2);
    size_t count = bytes / CHUNK_BYTES + (bytes % CHUNK_BYTES > 0);
    if (!pool->current || (size_t)(pool->end - pool->unused) < count) {
        slab **next = pool->current ? &pool->current->next : &pool->slabs;
        if (!*next && !(*next = new_slab()))
            return NULL;
        pool->current = *next;
        pool->unused = pool->current->chunks;
        pool->end = pool->unused + SLAB_BYTES / CHUNK_BYTES;
    }
    pool->unused += count;
    return pool->unused - count;
}

void enig_pool_free(chunk_pool *pool) {
    while (pool->slabs) {
        slab *doomed = pool->slabs;
        pool->slabs = doomed->next;
        free(doomed);
    }
}

// Until the list is finished, its newest chunk is first and is counted as if it were full.
void *enig_chunk_extend(chunk_pool *pool, void *cursor) {
    assert(spare_bytes(cursor) == 0);
    chunk *full = cursor ? (chunk *)cursor - 1 : NULL, *added = pool->returned;
    if (added)
        pool->returned = added->next;
    else if (!(added = enig_pool_take(pool, CHUNK_BYTES)))
        return NULL;
    added->next = full;
    added->last = full ? full->last : added;
    added->bytes = CHUNK_PAYLOAD;
    added->total = CHUNK_PAYLOAD + (full ? full->total : 0);
    return added->keys;
}

bool enig_chunk_append(chunk_pool *pool, void **cursor, const void *keys, size_t bytes) {
    for (size_t done = 0, piece; done < bytes; done += piece) {
        if (spare_bytes(*cursor) == 0 && !(*cursor = enig_chunk_extend(pool, *cursor)))
            return false;
        piece = MIN(bytes - done, spare_bytes(*cursor));
        *cursor = (char *)memcpy(*cursor, (const char *)keys + done, piece) + piece;
    }
    return true;
}

chunk *enig_chunk_finish(void *cursor, chunk *rest) {
    if (!cursor)
        return rest;
    chunk *first = (chunk *)(void *)((char *)cursor + spare_bytes(cursor)) - 1;
    first->bytes -= spare_bytes(cursor);
    first->total += (rest ? rest->total : 0) - spare_bytes(cursor);
    first->last->next = rest;
    return first;
}
