// How the kernel's loops walk through a chunk.
#ifndef LIB_SOLVER_KERNEL_CHUNK_KEYS_H
#define LIB_SOLVER_KERNEL_CHUNK_KEYS_H

#include "lib/simd/simd.h"
#include "lib/solver/kernel.h"

enum {
    CHUNK_KEYS = CHUNK_PAYLOAD / sizeof(key),

    // A load often waits for the address of every earlier store. If keys were scattered one by one,
    // each would wait for the last. So the loops take a group at a time: they load all its indices,
    // then claim all its places, and only then store to them. A group's places must fit the 16
    // registers of x86, and two groups a cache line.
    GROUP = sizeof(key) == 4 ? 6 : 4,
    TWO_GROUPS = 2 * GROUP
};

STEP const key *keys_of(const chunk *part) {
    return (const key *)(const void *)part->keys;
}

STEP size_t key_count(const chunk *part) {
    return part->bytes / sizeof(key);
}

// A loop that scatters fetches the next chunk a line at a time, as it passes the same place in its
// own. All at once, the fetches would crowd its stores out of the queue.
STEP const key *keys_to_prefetch(const chunk *part) {
    const void *upcoming = part->next ? part->next : part;
    return upcoming;
}

#endif
