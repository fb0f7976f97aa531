// The staircase game is Nim on every other gap of the sorted array, counted from the top.
//
//     0 ... 2 ... 3 ... 7 ... 8 ... 14
//       [2]         [4]         [6]        xor 0
//
// Lowering the value above a heap shrinks it. Lowering the value below makes it grow, which the
// other player can undo by lowering the value above just as far.
#include "lib/game/staircase/theorem.h"

heap enig_staircase_heaps_at(const position *at, size_t column) {
    bool has_heap = (at->n - column) % 2 == 1;
    return (heap){.size = gap_at(at, column), .copies = has_heap ? 1 : 0};
}

// A heap can shrink to any size. It can grow as far as its left neighbour can go down.
cut enig_staircase_resize(const position *at, size_t column, uint64_t size) {
    uint64_t gap = gap_at(at, column);
    if (size < gap)
        return (cut){column, gap - size};
    if (size > gap && column > 0 && size - gap <= gap_at(at, column - 1))
        return (cut){column - 1, size - gap};
    return NO_CUT;
}
