// Piles: unordered bags of values, kept as lists of small chunks so that they grow without copying
// and without anyone knowing their sizes in advance.
#ifndef RANK_PILE_H
#define RANK_PILE_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    CACHE_LINE = 64,
    CHUNK_BYTES = 2048,
    CHUNK_HEADER = CACHE_LINE, // so that no vector straddles two lines
    CHUNK_PAYLOAD = CHUNK_BYTES - CHUNK_HEADER
};

// Aligned to its size, so that a pointer alone shows when it has run off the end.
typedef struct chunk {
    struct chunk *next;
    size_t bytes;
    _Alignas(CHUNK_HEADER) union {
        uint32_t narrow[CHUNK_PAYLOAD / sizeof(uint32_t)];
        uint64_t wide[CHUNK_PAYLOAD / sizeof(uint64_t)];
    };
} chunk;

_Static_assert(sizeof(chunk) == CHUNK_BYTES, "a chunk ends where the next begins");

typedef struct {
    chunk *first, *last;
    size_t bytes;
} pile;

// One thread's supply of chunks. All zeros is an empty pool.
typedef struct {
    struct slab *slabs, *current;
    chunk *unused, *end; // what is left of the current slab
    chunk *returned;
} chunk_pool;

// Piles that are being filled. Each has a cursor: where its next value goes, or NULL at first.
typedef struct {
    pile *piles;
    void **cursors;
    chunk_pool *pool;
} dealer;

// Takes back every chunk at once, and keeps the memory for the next case. Returns a stretch of
// `reserved` bytes, under a megabyte, which then shares a huge page with the first chunks; or NULL
// when memory runs out.
void *enig_pool_rewind(chunk_pool *pool, size_t reserved);
void enig_pool_free(chunk_pool *pool);

// Gives a pile a new chunk, and returns its cursor; NULL when memory runs out.
void *enig_dealer_extend(const dealer *to, size_t index);

// Makes the first `count` piles ready to be read.
void enig_dealer_finish(const dealer *to, size_t count);

// Moves all of `from` into `to`.
void enig_pile_merge(pile *to, const pile *from);

ALWAYS_INLINE size_t spare_bytes(const void *cursor) {
    return -(uintptr_t)cursor % CHUNK_BYTES;
}

// The place for a pile's next value; NULL when memory runs out.
ALWAYS_INLINE void *room_in(const dealer *to, void **cursors, size_t index) {
    return UNLIKELY((uintptr_t)cursors[index] % CHUNK_BYTES == 0) ? enig_dealer_extend(to, index)
                                                                  : cursors[index];
}

// Readies the place of a pile's next value: there are too many piles for the hardware to follow.
ALWAYS_INLINE void prefetch_after(const void *cursor) {
    __builtin_prefetch((const char *)cursor + sizeof(uint64_t), 1);
}

// Adds a value to a pile: all 64 bits if `wide`, else the low 32. False when memory runs out.
ALWAYS_INLINE bool deal(const dealer *to, void **cursors, size_t index, uint64_t value, bool wide) {
    void *cursor = room_in(to, cursors, index);
    if (!cursor)
        return false;
    prefetch_after(cursor);
    if (wide) {
        *(uint64_t *)cursor = value;
        cursors[index] = (uint64_t *)cursor + 1;
    } else {
        *(uint32_t *)cursor = (uint32_t)value;
        cursors[index] = (uint32_t *)cursor + 1;
    }
    return true;
}

// A load often waits for the address of every earlier store. Taken one by one, each value would
// then wait for the last. So the loops that scatter values take a group at a time: they load
// all its indices, then claim all its places, and only then store to those places.
enum { GROUP = 4 };
#define FOR_GROUP(i, count) _Pragma("GCC unroll 4") for (size_t i = 0; (i) < (count); (i)++)

ALWAYS_INLINE bool deal_group(const dealer *to, void **cursors, const uint32_t *indices,
                              const uint32_t *values) {
    size_t index[GROUP];
    uint32_t *place[GROUP];
    FOR_GROUP(i, GROUP)
        index[i] = indices[i];
    FOR_GROUP(i, GROUP) {
        place[i] = room_in(to, cursors, index[i]);
        if (UNLIKELY(!place[i]))
            return false;
        cursors[index[i]] = place[i] + 1;
        prefetch_after(place[i]);
    }
    FOR_GROUP(i, GROUP)
        *place[i] = values[i];
    return true;
}

ALWAYS_INLINE size_t values_in(size_t bytes, bool wide) {
    return wide ? bytes / sizeof(uint64_t) : bytes / sizeof(uint32_t);
}

ALWAYS_INLINE uint64_t chunk_value(const chunk *from, size_t i, bool wide) {
    return wide ? from->wide[i] : from->narrow[i];
}

// A pile's chunks lie all over memory, where the hardware cannot guess the next one.
ALWAYS_INLINE void prefetch_chunk(const chunk *soon) {
    for (size_t line = 0; soon && line < CHUNK_BYTES; line += CACHE_LINE)
        __builtin_prefetch((const char *)soon + line);
}

// Readies the place in the next chunk that matches value `i` of this one. A loop that scatters
// fetches in this way, bit by bit: a whole chunk at once would fill the queue that its stores need.
ALWAYS_INLINE void prefetch_alongside(const chunk *part, const chunk *next, size_t i, bool wide) {
    const char *soon = (const char *)(next ? next : part);
    __builtin_prefetch(soon + i * (wide ? sizeof(uint64_t) : sizeof(uint32_t)));
}

// Deals a chunk's `count` values to the piles that `indices` name, of which those from `first_wide`
// on are wide. The chunk is then reused while it is still in the cache, so dealing takes little new
// memory.
ALWAYS_INLINE bool deal_chunk(const dealer *to, chunk *from, bool wide, const uint32_t *indices,
                              size_t count, size_t first_wide) {
    void **cursors = to->cursors;
    size_t done = 0;
    const chunk *next = from->next;
    for (; !wide && done + GROUP <= count; done += GROUP) {
        prefetch_alongside(from, next, done, false);
        if (!deal_group(to, cursors, indices + done, from->narrow + done))
            return false;
    }
    for (; done < count; done++) {
        prefetch_alongside(from, next, done, wide);
        if (!deal(to, cursors, indices[done], chunk_value(from, done, wide),
                  wide && indices[done] >= first_wide))
            return false;
    }
    from->next = to->pool->returned;
    to->pool->returned = from;
    return true;
}

#endif
