// The moves of the Enigmatic game. The move "l r k" is stored as {.low = l, .high = r, .count = k}.
#include "lib/game/rows/theorem.h"

// A cut can start only where a row starts, and can remove that whole row.
static uint64_t max_cut_cells(const position *pos, size_t column) {
    return gap_at(pos, column) > 0 ? pos->n - column : 0;
}

static enig_move cut_to_move(const position *pos, cut legal_cut) {
    size_t last_column = legal_cut.column + (size_t)legal_cut.cells - 1;
    uint64_t l = pos->sorted[legal_cut.column];
    uint64_t r = pos->sorted[last_column];
    size_t k = last_column - first_column_at_least(pos, r) + 1;
    return (enig_move){.low = l, .high = r, .count = k};
}

static enig_status check_move(const uint64_t *values, size_t n, enig_move move) {
    if (move.low < 1 || move.low > move.high)
        return ENIG_MOVE_MALFORMED;
    size_t in_range = 0; // the number of values in [l, r - 1], which must all go down
    size_t equal_to_r = 0;
    for (size_t i = 0; i < n; i++) {
        in_range += values[i] >= move.low && values[i] < move.high;
        equal_to_r += values[i] == move.high;
    }
    if (move.count > equal_to_r)
        return ENIG_MOVE_LACKS_VALUES;
    return in_range + move.count > 0 ? ENIG_OK : ENIG_MOVE_LOWERS_NOTHING;
}

// Lowering the first k values equal to r keeps a sorted array sorted.
static void apply_move(uint64_t *values, size_t n, enig_move move) {
    for (size_t i = 0; i < n; i++) {
        if (values[i] == move.high && move.count > 0) {
            values[i]--;
            move.count--;
        } else if (values[i] >= move.low && values[i] < move.high) {
            values[i]--;
        }
    }
}

const nim_game enig_rows_game = {
    .id = ENIG_GAME_ENIGMATIC,
    .name = "enigmatic",
    .heaps_at = enig_rows_heaps_at,
    .resize_heap = enig_rows_resize_heap,
    .max_cut_cells = max_cut_cells,
    .cut_to_move = cut_to_move,
    .check_move = check_move,
    .apply_move = apply_move,
    .field_count = 3,
    .fields = {{"l", offsetof(enig_move, low)},
               {"r", offsetof(enig_move, high)},
               {"k", offsetof(enig_move, count)}},
};
