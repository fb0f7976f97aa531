// The pool gets large slabs from malloc(), and allocates from them by advancing a pointer.
#include "lib/solver/pool.h"

#include <assert.h>
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

// AddressSanitizer sees only whole slabs, unless the pool tells it which bytes are allocated.
#if defined(ENIGMATIC_SANITIZED)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes) ((void)(start))
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes) ((void)(start))
#endif

// Only the part of a slab that has been touched takes up physical memory.
enum { HUGE_PAGE_BYTES = 2 << 20, SLAB_BYTES = 4 * HUGE_PAGE_BYTES };

typedef struct slab {
    struct slab *next;
    char *start;
} slab;

typedef struct free_block {
    struct free_block *next;
} free_block;

static slab *new_slab(void) {
    slab *result = malloc(sizeof *result + HUGE_PAGE_BYTES + SLAB_BYTES);
    if (!result)
        return NULL;
    char *memory = (char *)(result + 1);
    size_t padding = (HUGE_PAGE_BYTES - (uintptr_t)memory % HUGE_PAGE_BYTES) % HUGE_PAGE_BYTES;
    *result = (slab){.start = memory + padding};
#ifdef MADV_HUGEPAGE
    // Without huge pages, the solver takes 1.5 times as long.
    madvise(result->start, SLAB_BYTES, MADV_HUGEPAGE);
#endif
    return result;
}

static bool move_to_next_slab(memory_pool *pool) {
    slab **next = pool->current ? &pool->current->next : &pool->slabs;
    if (!*next)
        *next = new_slab();
    if (!*next)
        return false;
    pool->current = *next;
    pool->unused = pool->current->start;
    pool->unused_bytes = SLAB_BYTES;
    ASAN_POISON_MEMORY_REGION(pool->unused, SLAB_BYTES);
    return true;
}

void *enig_pool_alloc(memory_pool *pool, size_t bytes) {
    assert(0 < bytes && bytes <= MAX_POOL_ALLOCATION);
    size_t rounded = (bytes + POOL_BLOCK_BYTES - 1) / POOL_BLOCK_BYTES * POOL_BLOCK_BYTES;
    if (pool->unused_bytes < rounded && !move_to_next_slab(pool))
        return NULL;
    char *allocation = pool->unused;
    pool->unused += rounded;
    pool->unused_bytes -= rounded;
    ASAN_UNPOISON_MEMORY_REGION(allocation, bytes);
    return allocation;
}

void *enig_pool_alloc_block(memory_pool *pool) {
    free_block *reused = pool->free_list;
    if (!reused)
        return enig_pool_alloc(pool, POOL_BLOCK_BYTES);
    ASAN_UNPOISON_MEMORY_REGION(reused, POOL_BLOCK_BYTES);
    pool->free_list = reused->next;
    return reused;
}

void enig_pool_release_block(memory_pool *pool, void *block) {
    free_block *freed = block;
    freed->next = pool->free_list;
    pool->free_list = freed;
    ASAN_POISON_MEMORY_REGION(block, POOL_BLOCK_BYTES);
}

void enig_pool_reset(memory_pool *pool) {
    *pool = (memory_pool){.slabs = pool->slabs};
}

void enig_pool_free(memory_pool *pool) {
    while (pool->slabs) {
        slab *first_slab = pool->slabs;
        pool->slabs = first_slab->next;
        free(first_slab);
    }
}
