// Random numbers from SplitMix64, and helpers that reorder arrays. Unlike rand(), this generator
// gives the same numbers on every platform. Users keep seeds, so the numbers must never change.
#ifndef TESTDATA_RANDOM_H
#define TESTDATA_RANDOM_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state; // initialise it with the seed, which can be any value
} rng;

static inline uint64_t random_bits(rng *self) {
    uint64_t bits = self->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

// Returns a uniform number from 0 to bound - 1. To avoid modulo bias, it rejects any draw below
// 2^64 mod bound, which is -bound % bound in unsigned arithmetic.
static inline uint64_t random_below(rng *self, uint64_t bound) {
    assert(bound > 0);
    uint64_t bits;
    do
        bits = random_bits(self);
    while (bits < bound && bits < -bound % bound); // The first test usually saves a division.
    return bits % bound;
}

static inline void swap_values(uint64_t *a, uint64_t *b) {
    uint64_t old_a = *a;
    *a = *b;
    *b = old_a;
}

// The Fisher-Yates shuffle.
static inline void shuffle(rng *self, uint64_t *values, size_t n) {
    for (; n > 1; n--)
        swap_values(&values[n - 1], &values[random_below(self, n)]);
}

static inline void reverse(uint64_t *values, size_t n) {
    for (size_t i = 0; i < n / 2; i++)
        swap_values(&values[i], &values[n - 1 - i]);
}

#endif
