#include "lib/solver/pool.h"

#include <assert.h>
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

// AddressSanitizer sees only whole slabs, unless it is told which of their bytes are given out.
#if defined(ENIGMATIC_SANITIZED)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes) ((void)(start))
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes) ((void)(start))
#endif

// Only the part of a slab that has been used takes up real memory.
enum { HUGE_PAGE = 2 << 20, SLAB_BYTES = 4 * HUGE_PAGE };

typedef struct slab {
    struct slab *next;
    char *start;
} slab;

typedef struct free_block {
    struct free_block *next;
} free_block;

static slab *new_slab(void) {
    slab *made = malloc(sizeof *made + HUGE_PAGE + SLAB_BYTES);
    if (!made)
        return NULL;
    char *memory = (char *)(made + 1);
    size_t to_alignment = (HUGE_PAGE - (uintptr_t)memory % HUGE_PAGE) % HUGE_PAGE;
    *made = (slab){.start = memory + to_alignment};
#ifdef MADV_HUGEPAGE
    madvise(made->start, SLAB_BYTES, MADV_HUGEPAGE); // small pages would add half to the time
#endif
    return made;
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

void *enig_pool_take(memory_pool *pool, size_t bytes) {
    assert(0 < bytes && bytes <= LARGEST_TAKING);
    size_t rounded = (bytes + BLOCK_SIZE - 1) / BLOCK_SIZE * BLOCK_SIZE;
    if (pool->unused_bytes < rounded && !move_to_next_slab(pool))
        return NULL;
    char *taken = pool->unused;
    pool->unused += rounded;
    pool->unused_bytes -= rounded;
    ASAN_UNPOISON_MEMORY_REGION(taken, bytes);
    return taken;
}

void *enig_pool_take_block(memory_pool *pool) {
    free_block *reused = pool->given_back;
    if (!reused)
        return enig_pool_take(pool, BLOCK_SIZE);
    ASAN_UNPOISON_MEMORY_REGION(reused, BLOCK_SIZE);
    pool->given_back = reused->next;
    return reused;
}

void enig_pool_give_back(memory_pool *pool, void *block) {
    free_block *freed = block;
    freed->next = pool->given_back;
    pool->given_back = freed;
    ASAN_POISON_MEMORY_REGION(block, BLOCK_SIZE);
}

void enig_pool_rewind(memory_pool *pool) {
    *pool = (memory_pool){.slabs = pool->slabs};
}

void enig_pool_free(memory_pool *pool) {
    while (pool->slabs) {
        slab *doomed = pool->slabs;
        pool->slabs = doomed->next;
        free(doomed);
    }
}
