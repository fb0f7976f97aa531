// Gives a position of the Enigmatic game a chosen Grundy value. No value changes by more than 2.
//
// Draw the sorted values as columns. The Grundy value is the xor of the lengths of the rows. The
// bottom row always has length n, because no value is 0. The max - 1 rows above it are called free
// rows here, because each can have any length from 0 to n.
#include "testdata/adjust/adjust.h"

static const char *why_grundy_is_unreachable(size_t n, uint64_t max, uint64_t grundy) {
    if (bit_length(grundy) > bit_length(n))
        return "no row is longer than n, so the xor of the row lengths has no more binary digits "
               "than n";
    if (max == 1 && grundy != n)
        return "when every value is 1 there is one row, so the Grundy value is n";
    if (max == 2 && (grundy ^ n) > n)
        return "values up to 2 make two rows, one with n cells and one with at most n cells";
    return NULL;
}

// Returns true if some free row has exactly this length.
static bool has_free_row(const uint64_t *sorted, size_t n, uint64_t max, size_t length) {
    if (length == 0)
        return sorted[n - 1] < max;
    if (length == n)
        return sorted[0] > 1;
    return sorted[n - length] > sorted[n - length - 1];
}

static void resize_row(uint64_t *sorted, size_t n, size_t old_length, size_t new_length) {
    for (size_t length = old_length; length < new_length; length++)
        sorted[n - 1 - length]++;
    for (size_t length = new_length; length < old_length; length++)
        sorted[n - 1 - length]--;
}

// Xors `change` into the length of one free row. Returns false if every result would exceed n.
static bool xor_into_one_row(uint64_t *sorted, size_t n, uint64_t max, uint64_t change) {
    for (size_t length = 0; length <= n; length++) {
        if ((length ^ change) <= n && has_free_row(sorted, n, max, length)) {
            resize_row(sorted, n, length, length ^ (size_t)change);
            return true;
        }
    }
    return false;
}

// Resizing one row is usually enough. Let top_bit be the highest set bit of n. A new length can
// exceed n only if it has top_bit set. So if no single row can take the change, the lengths of all
// the free rows agree in top_bit. Flipping top_bit in one row then allows another row to take the
// rest of the change.
static void adjust(uint64_t *sorted, size_t n, uint64_t max, uint64_t current, uint64_t target) {
    uint64_t change = current ^ target;
    if (xor_into_one_row(sorted, n, max, change))
        return;
    size_t top_bit = 1;
    while (top_bit <= n / 2)
        top_bit *= 2;
    size_t old_length = 0;
    while (!has_free_row(sorted, n, max, old_length))
        old_length++;
    size_t new_length = old_length >= top_bit ? old_length - top_bit : top_bit;
    resize_row(sorted, n, old_length, new_length);
    xor_into_one_row(sorted, n, max, change ^ old_length ^ new_length);
}

// adjust() adds a new top row of length current ^ target, which raises that many of the largest
// values.
static bool fits_in_padding(uint64_t current, uint64_t target, size_t padding) {
    return (current ^ target) <= padding;
}

const grundy_adjuster rows_adjuster = {why_grundy_is_unreachable, adjust, fits_in_padding};
