// An arena allocator for one thread. All its memory is released at once, and is then reused for the
// next case.
#ifndef LIB_SOLVER_POOL_H
#define LIB_SOLVER_POOL_H

#include "lib/base/compiler.h"

// A partition leaves up to 8,192 blocks partly filled, so larger blocks would waste memory. Smaller
// blocks would slow the solver down.
enum { POOL_BLOCK_BYTES = 2048, MAX_POOL_ALLOCATION = 4 << 20 };

// A zero-initialised pool is empty.
typedef struct {
    struct slab *slabs;
    struct slab *current;
    char *unused; // the start of the unused part of the current slab
    size_t unused_bytes;
    struct free_block *free_list;
} memory_pool;

// Allocates up to MAX_POOL_ALLOCATION bytes, aligned to POOL_BLOCK_BYTES. Returns NULL if memory
// runs out.
void *enig_pool_alloc(memory_pool *pool, size_t bytes);

// Allocates one block, or returns NULL if memory runs out. The most recently released block is
// reused first, since it is still in the cache.
void *enig_pool_alloc_block(memory_pool *pool);
void enig_pool_release_block(memory_pool *pool, void *block);

// Releases every allocation, but keeps the memory for reuse.
void enig_pool_reset(memory_pool *pool);

// Returns the memory to the system.
void enig_pool_free(memory_pool *pool);

#endif
