#include "rank/pile.h"

#include <stdlib.h>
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

static chunk *take_chunk(chunk_pool *pool) {
    if (pool->returned) {
        chunk *taken = pool->returned;
        pool->returned = taken->next;
        return taken;
    }
    if (pool->unused == pool->end) {
        slab **next = pool->current ? &pool->current->next : &pool->slabs;
        if (!*next)
            *next = new_slab();
        if (!*next)
            return NULL;
        pool->current = *next;
        pool->unused = pool->current->chunks;
        pool->end = pool->unused + SLAB_BYTES / CHUNK_BYTES;
    }
    if (pool->end - pool->unused > 2) // spares the next piles to fill up a wait for memory
        __builtin_prefetch(pool->unused + 2, 1);
    return pool->unused++;
}

void *enig_pool_rewind(chunk_pool *pool, size_t reserved) {
    *pool = (chunk_pool){.slabs = pool->slabs};
    chunk *first = take_chunk(pool);
    if (first)
        pool->unused += reserved / CHUNK_BYTES;
    return first;
}

void enig_pool_free(chunk_pool *pool) {
    while (pool->slabs) {
        slab *doomed = pool->slabs;
        pool->slabs = doomed->next;
        free(doomed);
    }
}

// Until enig_dealer_finish(), the newest chunk is first and is counted as if it were full.
void *enig_dealer_extend(const dealer *to, size_t index) {
    pile *growing = &to->piles[index];
    chunk *added = take_chunk(to->pool);
    if (!added)
        return NULL;
    if (!to->cursors[index])
        *growing = (pile){.last = added};
    added->next = growing->first;
    added->bytes = CHUNK_PAYLOAD;
    growing->first = added;
    growing->bytes += CHUNK_PAYLOAD;
    return added->narrow;
}

void enig_dealer_finish(const dealer *to, size_t count) {
    for (size_t i = 0; i < count; i++) {
        pile *done = &to->piles[i];
        if (to->cursors[i]) {
            size_t spare = spare_bytes(to->cursors[i]);
            done->first->bytes -= spare;
            done->bytes -= spare;
        } else {
            *done = (pile){0};
        }
    }
}

void enig_pile_merge(pile *to, const pile *from) {
    if (!from->first)
        return;
    from->last->next = to->first;
    to->last = to->first ? to->last : from->last;
    to->first = from->first;
    to->bytes += from->bytes;
}
