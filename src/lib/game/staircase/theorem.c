// The staircase game, and why it is Nim.
//
// Sort the array. A move lowers one value by any amount, but not below its left neighbour, and not
// below 0. The heaps are every second gap between neighbours, starting with the last gap:
//
//     values    (0)   2     3     7     8     14
//     gaps         2     1     4     1     6
//     heaps        2           4           6       2 ^ 4 ^ 6 = 0, so the player to move loses.
//
// Lowering the value to the right of a heap shrinks the heap, as in Nim. Lowering the value to its
// left makes the heap grow. That does not help a losing player, because the opponent can shrink the
// heap back to its old size. docs/proof.md has the proof.
#include "lib/game/staircase/theorem.h"

// A heap belongs to the column on its right.
heap enig_staircase_heaps_at(const position *pos, size_t column) {
    bool has_heap = (pos->n - column) % 2 == 1;
    return (heap){.size = gap_at(pos, column), .copies = has_heap ? 1 : 0};
}

// A heap can shrink to any size. It can grow by as much as the column on its left can go down.
cut enig_staircase_resize_heap(const position *pos, size_t column, uint64_t new_size) {
    uint64_t size = gap_at(pos, column);
    if (new_size < size)
        return (cut){.column = column, .cells = size - new_size};
    if (new_size > size && column > 0 && new_size - size <= gap_at(pos, column - 1))
        return (cut){.column = column - 1, .cells = new_size - size};
    return NO_CUT;
}
