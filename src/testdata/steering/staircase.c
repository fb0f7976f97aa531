// Gives a position of the staircase game a chosen Grundy value.
#include "lib/game/staircase/theorem.h"
#include "testdata/steering/steering.h"

// The lowest value is a heap if n is odd, and else it uses up at least 1 of the height.
static const char *why_grundy_is_unreachable(size_t n, uint64_t max, uint64_t grundy) {
    if (grundy > (n % 2 ? max : max - 1))
        return "the heaps cannot add up to that much, and their xor is no more than their sum";
    if (grundy == 0 && n % 2 && (n == 1 || max == 1))
        return "there is just one heap, and it is not empty";
    return NULL;
}

static void steer(uint64_t *sorted, size_t n, uint64_t max, uint64_t now, uint64_t wanted) {
    (void)max; // no value is raised past what why_grundy_is_unreachable() allows
    position at = {.sorted = sorted, .n = n};
    for (size_t column = 0; column < n; column++) {
        heap here = enig_staircase_heaps_at(&at, column);
        if (here.copies == 0)
            continue;
        cut made = enig_staircase_resize(&at, column, here.size ^ now ^ wanted);
        if (made.cells > 0 && made.cells < sorted[made.column]) {
            sorted[made.column] -= made.cells;
            return;
        }
    }
    // No move does it, so start afresh, with heaps only at the bottom and the top.
    uint64_t bottom_heap = n % 2 ? MAX(wanted, 1) : 0;
    for (size_t i = 0; i < n; i++)
        sorted[i] = MAX(bottom_heap, 1);
    sorted[n - 1] += wanted ^ bottom_heap;
}

// As a rule, one value is lowered.
static bool is_gentle(uint64_t now, uint64_t wanted, size_t ballast) {
    (void)now;
    (void)wanted;
    (void)ballast;
    return true;
}

const game_steering staircase_steering = {why_grundy_is_unreachable, steer, is_gentle};
