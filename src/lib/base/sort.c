// An in-place radix sort, most significant digit first. A digit starts at the highest bit in which
// the values differ. It has at least 5 bits, unless fewer are left, so no value is moved more than
// 13 times.
#include "lib/base/sort.h"

#include "lib/base/compiler.h"

enum {
    // Up to about this many values, insertion sort takes less time than clearing the counts.
    MAX_INSERTION_SORT_SIZE = 48,
    // With this many bits in a digit, the two tables of one recursion level take 4 KiB of stack.
    MAX_DIGIT_BITS = 8
};

typedef struct {
    unsigned shift;
    size_t radix; // the number of different digits, which is a power of two
} digit_field;

static size_t digit_of(uint64_t value, digit_field field) {
    return (size_t)(value >> field.shift) & (field.radix - 1);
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

// Moves each value into the range for its digit, which is from next[digit] up to end[digit]. Every
// swap puts one value into its final range. The loop then goes on to the next index instead of
// following the displaced value, so that the CPU can overlap the swaps.
static void distribute(uint64_t *values, digit_field field, size_t *next, const size_t *end) {
    bool is_unfinished = true;
    while (is_unfinished) {
        is_unfinished = false;
        for (size_t digit = 0; digit < field.radix; digit++) {
            for (size_t i = next[digit]; i < end[digit]; i++) {
                uint64_t value = values[i];
                size_t target = next[digit_of(value, field)]++;
                values[i] = values[target];
                values[target] = value;
            }
            is_unfinished |= next[digit] < end[digit];
        }
    }
}

void enig_sort(uint64_t *values, size_t n) {
    if (n <= MAX_INSERTION_SORT_SIZE) {
        insertion_sort(values, n);
        return;
    }
    uint64_t differing_bits = 0;
    bool is_sorted = true;
    for (size_t i = 1; i < n; i++) {
        differing_bits |= values[i] ^ values[0];
        is_sorted &= values[i - 1] <= values[i];
    }
    if (is_sorted)
        return;

    unsigned bits = MIN(bit_length(n) - 1, MAX_DIGIT_BITS);
    bits = MIN(bits, bit_length(differing_bits));
    digit_field field = {.shift = bit_length(differing_bits) - bits, .radix = (size_t)1 << bits};

    size_t next[1 << MAX_DIGIT_BITS];
    size_t end[1 << MAX_DIGIT_BITS] = {0};
    for (size_t i = 0; i < n; i++)
        end[digit_of(values[i], field)]++;
    for (size_t digit = 0; digit < field.radix; digit++) {
        next[digit] = digit > 0 ? end[digit - 1] : 0;
        end[digit] += next[digit];
    }
    distribute(values, field, next, end);

    size_t start = 0;
    for (size_t digit = 0; digit < field.radix; digit++) {
        if (end[digit] - start > 1)
            enig_sort(values + start, end[digit] - start);
        start = end[digit];
    }
}
