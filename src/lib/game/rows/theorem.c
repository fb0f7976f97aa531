// The Enigmatic game is Nim on the rows of the sorted array. docs/proof.md has the proof.
//
// Draw each value as a column. A move takes one cell off the top of some neighbouring columns, and
// what is left has the same rows as before, except that one is shorter:
//
//           #   1                              #   1
//           #   1                              #   1
//           #   1        "3 5 2"               #   1
//       # # #   3        ------>               #   1
//       # # #   3      a row of 4          # # #   3
//     # # # #   4      becomes a           # # #   3
//     # # # #   4      row of 1          # # # #   4
//     # # # #   4                        # # # #   4
//     3 5 5 8   xor 5                    2 4 4 8   xor 0
#include "lib/game/rows/theorem.h"

// A column that rises g above its left neighbour starts g rows, which reach to the right edge.
heap enig_rows_heaps_at(const position *at, size_t column) {
    return (heap){.size = at->n - column, .copies = gap_at(at, column)};
}

// A row can be cut to any shorter length, and cannot grow.
cut enig_rows_resize(const position *at, size_t column, uint64_t size) {
    uint64_t length = at->n - column;
    if (size >= length)
        return NO_CUT;
    return (cut){column, length - size};
}
