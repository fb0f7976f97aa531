// A quicksort, for keys of any spread. Part of kernel.c.
#ifndef RANK_QUICK_H
#define RANK_QUICK_H

#include "base/bits.h"
#include "rank/kernel.h"
#include "rank/network.h"

#include <string.h>

STEP key *split_one(key next, key pivot, key *front, size_t left) {
    size_t lower = next <= pivot;
    FORGET(lower); // or it becomes a branch
    front[(left - 1) & (lower - 1)] = next;
    return front + lower;
}

// Copies the keys up to `pivot` to the front of `to`, and returns how many; the others go to the
// back. On x86 each batch is put in that order and written at both ends, where later ones overwrite
// its surplus:
//
//     7 2 9 4, pivot 5   --->   2 4 7 9   --->   2 4 (7 9) . . . (2 4) 7 9
STEP size_t split(const key *from, size_t count, key pivot, key *to) {
    enum { BATCH = 32 / sizeof(key) };
    typedef key batch __attribute__((vector_size(32), aligned(sizeof(key)), may_alias));
    key *front = to;
    for (; count % BATCH > 0; count--)
        front = split_one(*from++, pivot, front, count);
    for (; count > 0; count -= BATCH, from += BATCH) {
        batch next = *(const batch *)from;
#if X86_BITS
        unsigned low = (unsigned)_mm256_movemask_ps((__m256)(next <= pivot));
        __m256i places = _mm256_cvtepu8_epi32(_mm_loadu_si64(&set_bits_first[low]));
        next = (batch)_mm256_permutevar8x32_epi32((__m256i)next, places);
        *(batch *)front = *(batch *)(front + count - BATCH) = next;
        front += (size_t)__builtin_popcount(low) * BATCH / 8;
#else
        UNROLLED(i, BATCH)
            front = split_one(next[i], pivot, front, count - i);
#endif
    }
    return (size_t)(front - to);
}

// Reads whole vectors, and writes back what it found past `count`.
STEP void sort_in_place_of(const key *from, size_t count, key *to, size_t vectors) {
    vector v[NETWORK_VECTORS], places = lane_numbers();
    UNROLLED(r, vectors)
        v[r] = ((const vector *)from)[r] | (vector)(places + (key)(r * LANES) >= (key)count);
    sort_vectors(v, vectors);
    UNROLLED(r, vectors)
        ((vector *)to)[r] =
            v[r] & (((vector *)to)[r] | (vector)(places + (key)(r * LANES) < (key)count));
}

// Sorts keys from `low` to `high` into `sorted`, which is one of the other two arrays. Once it has
// trusted its samples for `patience` levels it halves the range, so that no input is slow.
TARGET static void quicksort(key *keys, key *spare, key *sorted, size_t count, key low, key high,
                             int patience) {
    if (low == high) {
        memmove(sorted, keys, count * sizeof *keys);
    } else if (count <= (size_t)4 * LANES) {
        sort_in_place_of(keys, count, sorted, 4);
    } else if (count <= (size_t)8 * LANES) {
        sort_in_place_of(keys, count, sorted, 8);
    } else if (count <= (size_t)NETWORK_VECTORS * LANES) {
        sort_in_place_of(keys, count, sorted, NETWORK_VECTORS);
    } else {
        key pivot =
            (key)(patience > 0 ? pivot_of(low, high, keys[count / 4], keys[count - count / 4])
                               : low + (high - low) / 2);
        size_t lower = split(keys, count, pivot, spare);
        quicksort(spare, keys, sorted, lower, low, pivot, patience - 1);
        quicksort(spare + lower, keys + lower, sorted + lower, count - lower, pivot + 1, high,
                  patience - 1);
    }
}

#endif
