// Helpers for the kernel's loops over the keys of a chunk.
#ifndef LIB_SOLVER_KERNEL_CHUNK_KEYS_H
#define LIB_SOLVER_KERNEL_CHUNK_KEYS_H

#include "lib/simd/simd.h"
#include "lib/solver/kernel.h"

enum {
    KEYS_PER_CHUNK = CHUNK_PAYLOAD_BYTES / sizeof(key),

    // A load often has to wait for the address of every earlier store. If keys were scattered one
    // by one, each key would wait for the previous one. So the loops handle a group of keys at a
    // time: they load all its indices, then reserve all its destinations, and only then store the
    // keys. The destinations of a group must fit the 16 registers of x86-64, and two groups must
    // fit a cache line.
    GROUP_SIZE = sizeof(key) == 4 ? 6 : 4,
    TWO_GROUPS = 2 * GROUP_SIZE
};

SIMD_INLINE const key *keys_of(const chunk *source) {
    return (const key *)(const void *)source->keys;
}

SIMD_INLINE size_t key_count(const chunk *source) {
    return source->used_bytes / sizeof(key);
}

// Returns the memory to prefetch while a chunk is scattered. The loop prefetches the next chunk one
// cache line at a time, at the offset that it has reached in the current chunk. Prefetching the
// whole chunk at once would delay the loop's own stores.
SIMD_INLINE const key *keys_to_prefetch(const chunk *source) {
    const void *upcoming = source->next ? source->next : source;
    return upcoming;
}

#endif
