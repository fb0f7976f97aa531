// An in-place radix sort, most significant digit first. A digit starts at the highest bit in which
// the values differ and has at least 4 bits, so no value is moved more than 16 times.
#include "base/compiler.h"
#include "game/game.h"

enum { INSERTION_LIMIT = 48, DIGIT_BITS = 8 };

static void insertion_sort(uint64_t *values, size_t n) {
    for (size_t i = 1; i < n; i++) {
        uint64_t value = values[i];
        size_t hole = i;
        for (; hole > 0 && values[hole - 1] > value; hole--)
            values[hole] = values[hole - 1];
        values[hole] = value;
    }
}

// Moves each value into the range of its digit, which is next[digit] up to end[digit]. Every swap
// puts one value in place; sweeping on, not chasing the displaced value, lets the swaps overlap.
static void distribute(uint64_t *values, unsigned shift, size_t mask, size_t *next,
                       const size_t *end) {
    for (bool unfinished = true; unfinished;) {
        unfinished = false;
        for (size_t digit = 0; digit <= mask; digit++) {
            for (size_t i = next[digit]; i < end[digit]; i++) {
                uint64_t value = values[i];
                size_t place = next[value >> shift & mask]++;
                values[i] = values[place];
                values[place] = value;
            }
            unfinished |= next[digit] < end[digit];
        }
    }
}

void enig_sort(uint64_t *values, size_t n) {
    if (n <= INSERTION_LIMIT) {
        insertion_sort(values, n);
        return;
    }
    uint64_t differing = 0;
    for (size_t i = 0; i < n; i++)
        differing |= values[i] ^ values[0];
    if (differing == 0)
        return;

    unsigned bits = MIN(MIN(bit_length(n) - 1, bit_length(differing)), DIGIT_BITS);
    unsigned shift = bit_length(differing) - bits;
    size_t mask = ((size_t)1 << bits) - 1, next[1 << DIGIT_BITS], end[1 << DIGIT_BITS] = {0};
    for (size_t i = 0; i < n; i++)
        end[values[i] >> shift & mask]++;
    for (size_t digit = 0, start = 0; digit <= mask; start = end[digit++]) {
        next[digit] = start;
        end[digit] += start;
    }
    distribute(values, shift, mask, next, end);
    for (size_t digit = 0, start = 0; digit <= mask; start = end[digit++])
        if (end[digit] - start > 1)
            enig_sort(values + start, end[digit] - start);
}
