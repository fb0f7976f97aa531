// One thread's supply of memory. It is taken back all at once, and kept for the next case.
#ifndef LIB_SOLVER_POOL_H
#define LIB_SOLVER_POOL_H

#include "lib/base/compiler.h"

// A partition leaves up to 8,192 blocks part-filled, so they are as small as costs no time.
enum { BLOCK_SIZE = 2048, LARGEST_TAKING = 4 << 20 };

// All zeros is an empty pool.
typedef struct {
    struct slab *slabs;
    struct slab *current;
    char *unused; // in the current slab
    size_t unused_bytes;
    struct free_block *given_back;
} memory_pool;

// Up to LARGEST_TAKING bytes, aligned to BLOCK_SIZE. NULL when memory runs out, here and below.
void *enig_pool_take(memory_pool *pool, size_t bytes);

// One block. The last that was given back comes first, since it is still in the cache.
void *enig_pool_take_block(memory_pool *pool);
void enig_pool_give_back(memory_pool *pool, void *block);

void enig_pool_rewind(memory_pool *pool);
void enig_pool_free(memory_pool *pool);

#endif
