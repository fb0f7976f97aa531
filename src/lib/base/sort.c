// An in-place radix sort, most significant digit first. A digit starts at the highest bit in which
// the values differ and has at least 5 bits, or all that are left, so no value is moved more than
// 13 times.
#include "lib/base/sort.h"

#include "lib/base/compiler.h"

enum {
    INSERTION_LIMIT = 48, // below about this, clearing the counts costs more than inserting
    DIGIT_BITS = 8        // the two tables of a level then take 4 KiB of stack
};

typedef struct {
    unsigned shift;
    size_t values; // how many a digit can have: a power of two
} digit_place;

static size_t digit_of(uint64_t value, digit_place place) {
    return (size_t)(value >> place.shift) & (place.values - 1);
}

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
static void distribute(uint64_t *values, digit_place place, size_t *next, const size_t *end) {
    bool unfinished = true;
    while (unfinished) {
        unfinished = false;
        for (size_t digit = 0; digit < place.values; digit++) {
            for (size_t i = next[digit]; i < end[digit]; i++) {
                uint64_t value = values[i];
                size_t home = next[digit_of(value, place)]++;
                values[i] = values[home];
                values[home] = value;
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
    bool ascends = true;
    for (size_t i = 1; i < n; i++) {
        differing |= values[i] ^ values[0];
        ascends &= values[i - 1] <= values[i];
    }
    if (ascends)
        return;

    unsigned bits = MIN(bit_length(n) - 1, DIGIT_BITS);
    bits = MIN(bits, bit_length(differing));
    digit_place place = {.shift = bit_length(differing) - bits, .values = (size_t)1 << bits};

    size_t next[1 << DIGIT_BITS];
    size_t end[1 << DIGIT_BITS] = {0};
    for (size_t i = 0; i < n; i++)
        end[digit_of(values[i], place)]++;
    for (size_t digit = 0; digit < place.values; digit++) {
        next[digit] = digit > 0 ? end[digit - 1] : 0;
        end[digit] += next[digit];
    }
    distribute(values, place, next, end);

    size_t start = 0;
    for (size_t digit = 0; digit < place.values; digit++) {
        if (end[digit] - start > 1)
            enig_sort(values + start, end[digit] - start);
        start = end[digit];
    }
}
