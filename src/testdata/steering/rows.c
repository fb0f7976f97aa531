// Gives a position of the Enigmatic game a chosen Grundy value. No value moves by more than 2.
#include "testdata/steering/steering.h"

// An array has one full row, since no value is 0, and max - 1 free rows of any length from 0 to n.
static const char *why_grundy_is_unreachable(size_t n, uint64_t max, uint64_t grundy) {
    if (bit_length(grundy) > bit_length(n))
        return "no row is longer than n, so their xor has no more binary digits than n has";
    if (max == 1 && grundy != n)
        return "when every value is 1 there is one row, so the Grundy value is n";
    if (max == 2 && (grundy ^ n) > n)
        return "values up to 2 make two rows, one of n cells and one of at most n";
    return NULL;
}

static bool has_free_row(const uint64_t *sorted, size_t n, uint64_t max, size_t length) {
    if (length == 0)
        return sorted[n - 1] < max;
    if (length == n)
        return sorted[0] > 1;
    return sorted[n - length] > sorted[n - length - 1];
}

static void resize_row(uint64_t *sorted, size_t n, size_t from, size_t to) {
    for (size_t length = from; length < to; length++)
        sorted[n - 1 - length]++;
    for (size_t length = to; length < from; length++)
        sorted[n - 1 - length]--;
}

static bool xor_into_a_row(uint64_t *sorted, size_t n, uint64_t max, uint64_t change) {
    for (size_t length = 0; length <= n; length++) {
        if ((length ^ change) <= n && has_free_row(sorted, n, max, length)) {
            resize_row(sorted, n, length, length ^ (size_t)change);
            return true;
        }
    }
    return false;
}

// One row can take the change, unless that would always leave it with the top bit of n. Then all
// the free rows agree in that bit; flipping it in one of them lets any other take what remains.
static void steer(uint64_t *sorted, size_t n, uint64_t max, uint64_t now, uint64_t wanted) {
    uint64_t change = now ^ wanted;
    if (xor_into_a_row(sorted, n, max, change))
        return;
    size_t top_bit = 1;
    while (top_bit <= n / 2)
        top_bit *= 2;
    size_t length = 0;
    while (!has_free_row(sorted, n, max, length))
        length++;
    size_t flipped = length >= top_bit ? length - top_bit : top_bit;
    resize_row(sorted, n, length, flipped);
    xor_into_a_row(sorted, n, max, change ^ length ^ flipped);
}

// A new row on top, as long as the change, raises that many of the largest values.
static bool is_gentle(uint64_t now, uint64_t wanted, size_t ballast) {
    return (now ^ wanted) <= ballast;
}

const game_steering rows_steering = {why_grundy_is_unreachable, steer, is_gentle};
