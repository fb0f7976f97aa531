// The inner loops of step 2 in solver.h, which distribute the keys of a chunk among the children of
// a bucket.
#ifndef LIB_SOLVER_KERNEL_SCATTER_H
#define LIB_SOLVER_KERNEL_SCATTER_H

#include "lib/solver/kernel/chunk_keys.h"
#include "lib/solver/kernel/split.h"

#include <assert.h>

TARGET static bool split_at_pivot(const chunk *source, uint64_t pivot, chunk_cursor *children,
                                  memory_pool *pool) {
    prefetch_chunk(source->next);
    key partitioned[KEYS_PER_CHUNK];
    size_t low_count = partition_keys(keys_of(source), key_count(source), (key)pivot, partitioned);
    size_t low_bytes = low_count * sizeof(key);
    return enig_chunk_list_append(pool, &children[0], partitioned, low_bytes) &&
           enig_chunk_list_append(pool, &children[1], partitioned + low_count,
                                  source->used_bytes - low_bytes);
}

// Appends up to GROUP_SIZE keys, each to the chunk list of the child that its index names.
SIMD_INLINE bool append_group(const key *keys, const uint32_t *indices, size_t count,
                              chunk_cursor *children, memory_pool *pool,
                              bool prefetch_every_store) {
    size_t child[GROUP_SIZE];
    UNROLLED
    for (size_t i = 0; i < count; i++)
        child[i] = indices[i];

    key *destination[GROUP_SIZE];
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        destination[i] = children[child[i]];
        if (__builtin_expect(needs_chunk(destination[i]), false)) {
            destination[i] = enig_chunk_list_grow(pool, destination[i]);
            if (!destination[i])
                return false;
        }
        children[child[i]] = destination[i] + 1;
        // There are too many lists for the hardware prefetcher to follow. So an occasional prefetch
        // helps even on a CPU where prefetching every store is slower.
        if (prefetch_every_store)
            __builtin_prefetch(destination[i] + 1, 1);
        else if (i % (GROUP_SIZE / 2) == 0)
            __builtin_prefetch((char *)destination[i] + CACHE_LINE_BYTES / 2, 1);
    }

    UNROLLED
    for (size_t i = 0; i < count; i++)
        *destination[i] = keys[i];
    return true;
}

SIMD_INLINE bool append_chunk(const chunk *source, const uint32_t *indices, chunk_cursor *children,
                              memory_pool *pool, bool prefetch_every_store) {
    const key *keys = keys_of(source);
    const key *upcoming = keys_to_prefetch(source);
    size_t count = key_count(source);
    size_t done = 0;
    for (; done + TWO_GROUPS <= count; done += TWO_GROUPS) {
        __builtin_prefetch(upcoming + done);
        UNROLLED
        for (size_t offset = 0; offset < TWO_GROUPS; offset += GROUP_SIZE)
            if (!append_group(keys + done + offset, indices + done + offset, GROUP_SIZE, children,
                              pool, prefetch_every_store))
                return false;
    }
    for (; done < count; done++)
        if (!append_group(keys + done, indices + done, 1, children, pool, false))
            return false;
    return true;
}

TARGET static bool scatter(const chunk *source, bucket_map map, chunk_cursor *children,
                           memory_pool *pool) {
    const key *keys = keys_of(source);
    size_t count = key_count(source);
    _Alignas(CACHE_LINE_BYTES) uint32_t indices[KEYS_PER_CHUNK];
    for (size_t i = 0; i < count; i++) {
        indices[i] = child_of_offset(map, (uint32_t)((keys[i] - (key)map.low) >> map.shift));
        assert(min_key_of_child(map, indices[i]) <= keys[i] && indices[i] < MAX_CHILDREN);
    }
    // Passing a constant in each call keeps the branch out of the inner loop.
    if (enig_cpu_wants_prefetch())
        return append_chunk(source, indices, children, pool, true);
    return append_chunk(source, indices, children, pool, false);
}

#endif
