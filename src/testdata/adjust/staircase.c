// Gives a position of the staircase game a chosen Grundy value. The Nim heaps of this game are
// every second gap between the sorted values, counted from the top.
#include "lib/game/staircase/theorem.h"
#include "testdata/adjust/adjust.h"

// If n is odd, the smallest value is itself a heap, so the heaps can add up to `max`. If n is even,
// the smallest value is in no heap, and it is at least 1.
static const char *why_grundy_is_unreachable(size_t n, uint64_t max, uint64_t grundy) {
    if (grundy > (n % 2 ? max : max - 1))
        return "the xor of the heaps is at most their sum, and their sum cannot be that large";
    if (grundy == 0 && n % 2 && (n == 1 || max == 1))
        return "there is exactly one heap that is not empty";
    return NULL;
}

static void adjust(uint64_t *sorted, size_t n, uint64_t max, uint64_t current, uint64_t target) {
    (void)max; // why_grundy_is_unreachable() has already checked that the target fits.
    position board = {.sorted = sorted, .n = n};
    for (size_t column = 0; column < n; column++) {
        heap column_heap = enig_staircase_heaps_at(&board, column);
        if (column_heap.copies == 0)
            continue;
        cut move = enig_staircase_resize_heap(&board, column, column_heap.size ^ current ^ target);
        if (move.cells > 0 && move.cells < sorted[move.column]) {
            sorted[move.column] -= move.cells;
            return;
        }
    }
    // No single move reaches the target. Build a new array in which every heap is empty, except
    // perhaps the bottom heap and the top heap.
    uint64_t bottom_heap = n % 2 ? MAX(target, 1) : 0;
    for (size_t i = 0; i < n; i++)
        sorted[i] = MAX(bottom_heap, 1);
    sorted[n - 1] += target ^ bottom_heap;
}

// adjust() normally lowers just one value, so it needs no padding.
static bool fits_in_padding(uint64_t current, uint64_t target, size_t padding) {
    (void)current;
    (void)target;
    (void)padding;
    return true;
}

const grundy_adjuster staircase_adjuster = {why_grundy_is_unreachable, adjust, fits_in_padding};
