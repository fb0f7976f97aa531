// Sorts a whole small case directly from its 64-bit values.
#ifndef LIB_SOLVER_KERNEL_SMALL_SORT_H
#define LIB_SOLVER_KERNEL_SMALL_SORT_H

#include "lib/solver/kernel/copy.h"
#include "lib/solver/kernel/quicksort.h"

// Loads a vector of values from index `first`, with zeros in the lanes at or beyond index `count`.
SIMD_INLINE u64_vector load_values(const uint64_t *values, size_t count, size_t first) {
    i64_vector indices = {0};
    UNROLLED
    for (size_t i = 0; i < U64_LANES; i++)
        indices[i] = (int64_t)(first + i);
    return *(const u64_vector *)(values + first) & (u64_vector)(indices < (int64_t)count);
}

// Loads a vector of keys. Their order does not matter, so for 32-bit keys the second load simply
// fills the empty upper halves of the first:
//
//     7 . 3 . 9 . 2 .   and   8 . 5 . 0 . 0 .   --->   7 8 3 5 9 0 2 0
SIMD_INLINE vector load_keys(const uint64_t *values, size_t count, size_t first,
                             u64_vector *all_bits) {
    u64_vector low = load_values(values, count, first);
    if (sizeof(key) == sizeof *values)
        return (vector)low;
    u64_vector high = load_values(values, count, first + U64_LANES);
    *all_bits |= low | high;
    return (vector)(low | high << 32);
}

SIMD_INLINE size_t sort_in_registers(const uint64_t *values, size_t count, key *sorted,
                                     size_t vector_count) {
    vector rows[MAX_NETWORK_VECTORS];
    u64_vector all_bits = {0};
    UNROLLED
    for (size_t i = 0; i < vector_count; i++) {
        // The values fill more than half of the network, so its first half needs no padding.
        size_t valid_count = i < vector_count / 2 ? vector_count * LANES : count;
        rows[i] = load_keys(values, valid_count, i * LANES, &all_bits);
    }
    if (!is_zero(all_bits >> 32))
        return 0;
    sort_vectors(rows, vector_count);
    UNROLLED
    for (size_t i = 0; i < vector_count; i++)
        store_vector(sorted + i * LANES, rows[i]);
    return vector_count * LANES;
}

SIMD_INLINE size_t sort_in_memory(const uint64_t *values, size_t count, key *sorted, key *scratch) {
    size_t padding = (LANES - count % LANES) % LANES;
    store_vector(sorted, (vector){0});
    key *keys = sorted + padding;
    value_stats stats = copy_to_keys(values, count, keys);
    if (stats.high != (key)stats.high)
        return 0;
    quicksort(keys, scratch, keys, count, (key)stats.low, (key)stats.high, 0);
    return padding + count;
}

// Without the networks of 6 and 12 vectors, a size just above a power of two takes a fifth longer.
TARGET static size_t sort_small(const uint64_t *values, size_t count, void *sorted, void *scratch) {
    size_t vector_count = (count + LANES - 1) / LANES;
    if (vector_count <= 1)
        return sort_in_registers(values, count, sorted, 1);
    if (vector_count <= 2)
        return sort_in_registers(values, count, sorted, 2);
    if (vector_count <= 4)
        return sort_in_registers(values, count, sorted, 4);
    if (vector_count <= 6)
        return sort_in_registers(values, count, sorted, 6);
    if (vector_count <= 8)
        return sort_in_registers(values, count, sorted, 8);
    if (vector_count <= 12)
        return sort_in_registers(values, count, sorted, 12);
    if (vector_count <= 16)
        return sort_in_registers(values, count, sorted, 16);
    return sort_in_memory(values, count, sorted, scratch);
}

#endif
