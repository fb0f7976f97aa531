// The Enigmatic game, and why it is Nim.
//
// Two players take turns to change an array of non-negative integers. The move "l r k", where
// 1 <= l <= r, subtracts 1 from every value in [l, r - 1] and from k of the values equal to r. At
// least one value must go down. The player who cannot move loses.
//
// Sort the array, and draw each value as a column of cells. A move removes the top cell (x) of some
// neighbouring columns. Now compare the lengths of the rows before and after the move:
//
//               row length                       row length
//           #       1                        #       1
//           #       1                        #       1
//           #       1                        #       1
//       x x #       3       "3 5 2"          #       1
//       # # #       3       ------>      # # #       3
//     x # # #       4                    # # #       3
//     # # # #       4                  # # # #       4
//     # # # #       4                  # # # #       4
//     3 5 5 8                          2 4 4 8
//
// The lengths are the same, except that one 4 has become a 1. This always happens: every move
// shortens exactly one row, and any row can be shortened to any length. Those are the rules of Nim,
// with the rows as the heaps. So the player to move wins exactly when the xor of the row lengths is
// not 0. The xor is 5 on the left and 0 on the right, which makes "3 5 2" a winning move.
//
// docs/proof.md has the proof, and ../nim.c plays Nim on the heaps that this file defines.
#include "lib/game/rows/theorem.h"

// A row that starts at `column` reaches the right edge, because the columns are sorted.
static uint64_t row_length(const position *pos, size_t column) {
    return pos->n - column;
}

// One row starts at a column for each cell by which the column is taller than its left neighbour.
heap enig_rows_heaps_at(const position *pos, size_t column) {
    return (heap){.size = row_length(pos, column), .copies = gap_at(pos, column)};
}

// To shorten a row by d cells, lower its first d columns. No move makes a row longer.
cut enig_rows_resize_heap(const position *pos, size_t column, uint64_t new_length) {
    uint64_t length = row_length(pos, column);
    if (new_length >= length)
        return NO_CUT;
    return (cut){.column = column, .cells = length - new_length};
}
