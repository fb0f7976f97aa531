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
#include "game/game.h"

// The rows that begin at column i reach from there to the right edge.
static heap rows_at(const uint64_t *sorted, size_t n, size_t i) {
    return (heap){.size = n - i, .copies = gap_at(sorted, i)};
}

static size_t first_column_like(const uint64_t *sorted, size_t column) {
    size_t first = 0;
    while (first < column) {
        size_t middle = first + (column - first) / 2;
        if (sorted[middle] < sorted[column])
            first = middle + 1;
        else
            column = middle;
    }
    return first;
}

// Lowering columns i to `last` leaves, of the top row of column i, only the cells right of `last`.
static bool shorten_row(const uint64_t *sorted, size_t n, size_t i, uint64_t size,
                        enig_move *move) {
    if (gap_at(sorted, i) == 0 || size >= n - i)
        return false;
    size_t last = n - 1 - (size_t)size;
    *move = (enig_move){sorted[i], sorted[last], last + 1 - first_column_like(sorted, last)};
    return true;
}

static enig_status check(const uint64_t *values, size_t n, enig_move move) {
    if (move.low < 1 || move.low > move.high)
        return ENIG_MOVE_MALFORMED;
    size_t forced = 0, optional = 0;
    for (size_t i = 0; i < n; i++) {
        forced += values[i] >= move.low && values[i] < move.high;
        optional += values[i] == move.high;
    }
    if (move.count > optional)
        return ENIG_MOVE_LACKS_VALUES;
    return forced + move.count > 0 ? ENIG_OK : ENIG_MOVE_LOWERS_NOTHING;
}

static void apply(uint64_t *values, size_t n, enig_move move) {
    for (size_t i = 0; i < n; i++) {
        if (values[i] == move.high && move.count > 0) {
            values[i]--;
            move.count--;
        } else if (values[i] >= move.low && values[i] < move.high) {
            values[i]--;
        }
    }
}

const nim_game enig_rows_game = {rows_at, shorten_row, check, apply};
