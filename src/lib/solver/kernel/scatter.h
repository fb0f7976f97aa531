// The loops of step 2.
#ifndef LIB_SOLVER_KERNEL_SCATTER_H
#define LIB_SOLVER_KERNEL_SCATTER_H

#include "lib/solver/kernel/chunk_keys.h"
#include "lib/solver/kernel/split.h"

#include <assert.h>

TARGET static bool halve(const chunk *from, uint64_t pivot, bag_cursor *children,
                         memory_pool *pool) {
    prefetch_chunk(from->next);
    key parted[CHUNK_KEYS];
    size_t lower = split(keys_of(from), key_count(from), (key)pivot, parted);
    size_t lower_bytes = lower * sizeof(key);
    return enig_bag_append(pool, &children[0], parted, lower_bytes) &&
           enig_bag_append(pool, &children[1], parted + lower, from->bytes - lower_bytes);
}

// Adds up to a GROUP of keys, each to the bag that its index names.
STEP bool append_group(const key *keys, const uint32_t *indices, size_t count, bag_cursor *children,
                       memory_pool *pool, bool prefetch_each) {
    size_t child[GROUP];
    UNROLLED
    for (size_t i = 0; i < count; i++)
        child[i] = indices[i];

    key *place[GROUP];
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        place[i] = children[child[i]];
        if (__builtin_expect(needs_chunk(place[i]), false)) {
            place[i] = enig_bag_extend(pool, place[i]);
            if (!place[i])
                return false;
        }
        children[child[i]] = place[i] + 1;
        // The bags are too many for the hardware to follow. So even a CPU that wants no
        // prefetch for each key gains from one now and then.
        if (prefetch_each)
            __builtin_prefetch(place[i] + 1, 1);
        else if (i % (GROUP / 2) == 0)
            __builtin_prefetch((char *)place[i] + CACHE_LINE / 2, 1);
    }

    UNROLLED
    for (size_t i = 0; i < count; i++)
        *place[i] = keys[i];
    return true;
}

STEP bool append_chunk(const chunk *from, const uint32_t *indices, bag_cursor *children,
                       memory_pool *pool, bool prefetch_each) {
    const key *keys = keys_of(from);
    const key *upcoming = keys_to_prefetch(from);
    size_t count = key_count(from);
    size_t done = 0;
    for (; done + TWO_GROUPS <= count; done += TWO_GROUPS) {
        __builtin_prefetch(upcoming + done);
        UNROLLED
        for (size_t at = 0; at < TWO_GROUPS; at += GROUP)
            if (!append_group(keys + done + at, indices + done + at, GROUP, children, pool,
                              prefetch_each))
                return false;
    }
    for (; done < count; done++)
        if (!append_group(keys + done, indices + done, 1, children, pool, false))
            return false;
    return true;
}

TARGET static bool scatter(const chunk *from, scale by, bag_cursor *children, memory_pool *pool) {
    const key *keys = keys_of(from);
    size_t count = key_count(from);
    _Alignas(CACHE_LINE) uint32_t indices[CHUNK_KEYS];
    for (size_t i = 0; i < count; i++) {
        indices[i] = child_of_shifted(by, (uint32_t)((keys[i] - (key)by.low) >> by.shift));
        assert(least_key_of_child(by, indices[i]) <= keys[i] && indices[i] < MOST_CHILDREN);
    }
    // A constant in each call keeps the test out of the loop.
    if (enig_cpu_wants_prefetch())
        return append_chunk(from, indices, children, pool, true);
    return append_chunk(from, indices, children, pool, false);
}

#endif
