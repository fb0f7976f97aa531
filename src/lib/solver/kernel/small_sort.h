// Sorts a whole small case, straight from its values.
#ifndef LIB_SOLVER_KERNEL_SMALL_SORT_H
#define LIB_SOLVER_KERNEL_SMALL_SORT_H

#include "lib/solver/kernel/copy.h"
#include "lib/solver/kernel/quicksort.h"

// Values from `first` on, and zeros in place of those past `count`.
STEP words load_values(const uint64_t *values, size_t count, size_t first) {
    signed_words places = {0};
    UNROLLED
    for (size_t i = 0; i < STRING_LIST; i++)
        places[i] = (int64_t)(first + i);
    return *(const words *)(values + first) & (words)(places < (int64_t)count);
}

// Their order does not matter, so two loads of narrow keys just fill each other's empty halves:
//
//     7 . 3 . 9 . 2 .   and   8 . 5 . 0 . 0 .   --->   7 8 3 5 9 0 2 0
STEP vector load_keys(const uint64_t *values, size_t count, size_t first, words *all_bits) {
    words low = load_values(values, count, first);
    if (sizeof(key) == sizeof *values)
        return (vector)low;
    words high = load_values(values, count, first + STRING_LIST);
    *all_bits |= low | high;
    return (vector)(low | high << 32);
}

STEP size_t sort_in_registers(const uint64_t *values, size_t count, key *sorted, size_t vectors) {
    vector v[NETWORK_VECTORS];
    words all_bits = {0};
    UNROLLED
    for (size_t i = 0; i < vectors; i++) {
        // The values fill over half of the network, so the first half needs no zeros.
        size_t known = i < vectors / 2 ? vectors * LANES : count;
        v[i] = load_keys(values, known, i * LANES, &all_bits);
    }
    if (!is_zero(all_bits >> 32))
        return 0;
    sort_vectors(v, vectors);
    UNROLLED
    for (size_t i = 0; i < vectors; i++)
        store_vector(sorted + i * LANES, v[i]);
    return vectors * LANES;
}

STEP size_t sort_in_memory(const uint64_t *values, size_t count, key *sorted, key *spare) {
    size_t zeros = (LANES - count % LANES) % LANES;
    store_vector(sorted, (vector){0});
    key *keys = sorted + zeros;
    extent all = copy_to_keys(values, count, keys);
    if (all.high != (key)all.high)
        return 0;
    quicksort(keys, spare, keys, count, (key)all.low, (key)all.high, 0);
    return zeros + count;
}

// Without the networks of 6 and 12 vectors, a size just past a power of two takes a fifth longer.
TARGET static size_t sort_small(const uint64_t *values, size_t count, void *sorted, void *spare) {
    size_t vectors = (count + LANES - 1) / LANES;
    if (vectors <= 1)
        return sort_in_registers(values, count, sorted, 1);
    if (vectors <= 2)
        return sort_in_registers(values, count, sorted, 2);
    if (vectors <= 4)
        return sort_in_registers(values, count, sorted, 4);
    if (vectors <= 6)
        return sort_in_registers(values, count, sorted, 6);
    if (vectors <= 8)
        return sort_in_registers(values, count, sorted, 8);
    if (vectors <= 12)
        return sort_in_registers(values, count, sorted, 12);
    if (vectors <= 16)
        return sort_in_registers(values, count, sorted, 16);
    return sort_in_memory(values, count, sorted, spare);
}

#endif
