// The loops that touch every value, for one CPU path and one width of key.
#include "rank/bins.h"
#include "rank/quick.h"

enum { WIDTH = KEY_BITS == 64 ? WIDE : NARROW, PATIENCE = 24, RESPITE = 8 };

// The order of the keys does not matter, so two loads just fill each other's empty halves.
//
//     7 . 3 . 9 . 2 .   and   8 . 5 . 0 . 0 .   --->   7 8 3 5 9 0 2 0
STEP vector load_keys(const uint64_t *values, size_t count, size_t first, wide_vector *seen) {
    wide_vector low = load_values(values, count, first);
    if (KEY_BITS == 64)
        return (vector)low;
    wide_vector high = load_values(values, count, first + LANES / 2);
    *seen |= low | high;
    return (vector)(low | high << 32);
}

// The neighbours get an array of their own, since a load that straddles two fresh stores stalls.
STEP size_t sort_in_registers(const uint64_t *values, size_t count, few_keys *out, size_t vectors) {
    vector v[NETWORK_VECTORS];
    wide_vector seen = {0};
    UNROLLED(r, vectors)
        v[r] = load_keys(values, count, r * LANES, &seen);
    if (!is_zero(seen >> 32))
        return 0;
    sort_vectors(v, vectors);
    UNROLLED(r, vectors) {
        ((vector *)out->keys)[r] = v[r];
        ((vector *)out->below)[r] = left_neighbours(r > 0 ? v[r - 1] : (vector){0}, v[r]);
    }
    return vectors * LANES;
}

TARGET static extent copy(const uint64_t *values, size_t count, void *keys) {
    key low = (key)-1, high = 0, all = 0;
    uint64_t any = 0;
    for (size_t i = 0; i < count; i++) {
        key next = ((key *)keys)[i] = (key)values[i];
        any |= values[i];
        low = MIN(low, next);
        high = MAX(high, next);
        all ^= next;
    }
    return (extent){low, any == (key)any ? high : any, all % 2};
}

TARGET static size_t sort_few(const uint64_t *values, size_t count, few_keys *out) {
    assert(count <= FEW);
    if (count <= LANES)
        return sort_in_registers(values, count, out, 1);
    if (count <= (size_t)2 * LANES)
        return sort_in_registers(values, count, out, 2);
    if (count <= (size_t)4 * LANES)
        return sort_in_registers(values, count, out, 4);
    size_t zeros = -count % LANES;
    vector *v = (void *)out->keys;
    key *keys = (key *)v + zeros;
    v[0] = (vector){0};
    extent all = copy(values, count, keys);
    if (all.high != (key)all.high)
        return 0;
    quicksort(keys, (void *)out->below, keys, count, (key)all.low, (key)all.high, PATIENCE);
    for (size_t r = 0; r < (zeros + count) / LANES; r++)
        ((vector *)out->below)[r] = left_neighbours(r > 0 ? v[r - 1] : (vector){0}, v[r]);
    return zeros + count;
}

// Returns how many keys it has. The next lies anywhere in memory, where the hardware cannot guess.
STEP size_t open_chunk(const chunk *part) {
    for (size_t line = 0; part->next && line < CHUNK_BYTES; line += CACHE_LINE)
        __builtin_prefetch((const char *)part->next + line);
    return part->bytes / sizeof(key);
}

STEP bool halve(const chunk *from, uint64_t pivot, void **cursors, chunk_pool *pool) {
    key parted[CHUNK_KEYS];
    size_t lower = split(keys_of(from), open_chunk(from), (key)pivot, parted);
    return enig_chunk_append(pool, &cursors[0], parted, lower * sizeof(key)) &&
           enig_chunk_append(pool, &cursors[1], parted + lower, from->bytes - lower * sizeof(key));
}

STEP bool append_keys(void **cursors, chunk_pool *pool, const uint32_t *indices, const key *keys,
                      size_t first, size_t count, bool eager) {
    size_t index[GROUP];
    key *place[GROUP];
    UNROLLED(i, count)
        index[i] = indices[first + i];
    UNROLLED(i, count) {
        place[i] = cursors[index[i]];
        if (UNLIKELY((uintptr_t)place[i] % CHUNK_BYTES == 0) &&
            !(place[i] = enig_chunk_extend(pool, place[i])))
            return false;
        FORGET(index[i]);
        cursors[index[i]] = place[i] + 1;
        if (eager || i % (GROUP / 2) == 0) // the lists are too many for the hardware to follow
            __builtin_prefetch(place[i] + (eager ? 8 : 32) / sizeof(key), 1);
    }
    UNROLLED(i, count)
        *place[i] = keys[first + i];
    return true;
}

TARGET static bool scatter(const chunk *from, scale by, void **cursors, chunk_pool *pool) {
    if (by.precision == 0)
        return halve(from, by.pivot, cursors, pool);
    const chunk *soon = from->next ? from->next : from;
    const key *keys = keys_of(from);
    size_t count = from->bytes / sizeof(key), done = 0;
    _Alignas(CACHE_LINE) uint32_t indices[CHUNK_KEYS];
    for (size_t i = 0; i < count; i++) {
        indices[i] = scale_index(by, (uint32_t)((keys[i] - (key)by.low) >> by.floor));
        assert(scale_start(by, indices[i]) <= keys[i] && indices[i] < MOST_CHILDREN);
    }
    SPECIALISED(eager, enig_cpu_needs_prefetch())
        for (; done < count - count % TWO_GROUPS; done += TWO_GROUPS) {
            prefetch_alongside(soon, done);
            UNROLLED(i, 2)
                if (!append_keys(cursors, pool, indices, keys, done + i * GROUP, GROUP, eager))
                    return false;
        }
    while (done < count && append_keys(cursors, pool, indices, keys, done, 1, true))
        done++;
    return done == count;
}

TARGET static run count_dense(const bucket *leaf, scratch *room) {
    size_t range = (size_t)(leaf->high - leaf->low) + 1, *ends = room->counts.ends;
    size_t distinct = 0, total = 0;
    key low = (key)leaf->low;
    memset(ends, 0, range * sizeof *ends);
    ends[0] = range == 1 ? leaf->count : 0;
    for (const chunk *part = leaf->keys; part && range > 1; part = part->next)
        for (size_t i = 0, count = open_chunk(part); i < count; i++)
            ends[keys_of(part)[i] - low]++;
    for (size_t offset = 0; offset < range; offset++) {
        size_t copies = ends[offset];
        room->counts.values[distinct] = low + offset;
        ends[distinct] = total += copies;
        distinct += copies > 0;
    }
    return (run){leaf->first, total, room->counts.values, WIDE, distinct, ends};
}

// Takes the cheapest way that fits. Where bins have failed twice, they will likely fail again.
TARGET static run sort(const bucket *leaf, scratch *room, unsigned *lumpy) {
    if (is_dense(leaf))
        return count_dense(leaf, room);
    key *keys = (void *)room->bins.sorted, *end = keys;
    *lumpy -= *lumpy > 0;
    bool tried = *lumpy < RESPITE && leaf->count > (size_t)2 * NETWORK_VECTORS * LANES;
    if (!tried || !sort_in_bins(leaf, room)) {
        *lumpy += tried ? RESPITE : 0;
        for (const chunk *part = leaf->keys; part; part = part->next)
            end = (key *)memcpy(end, part->keys, part->bytes) + open_chunk(part);
        quicksort(keys, (void *)room->bins.cells, keys, leaf->count, (key)leaf->low,
                  (key)leaf->high, PATIENCE);
    }
    return (run){leaf->first, leaf->count, keys, WIDTH, 0, NULL};
}

const rank_kernel NAME(enig_kernel_, VECTOR_BITS, _, KEY_BITS) = {sort_few, copy, scatter, sort};
