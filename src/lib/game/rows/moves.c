// How a move of the Enigmatic game is written, checked and played.
#include "lib/game/rows/theorem.h"

static uint64_t longest_cut(const position *at, size_t column) {
    return gap_at(at, column) > 0 ? at->n - column : 0;
}

static enig_move move_of(const position *at, cut made) {
    size_t last = made.column + (size_t)made.cells - 1;
    uint64_t r = at->sorted[last];
    size_t k = last - first_column_of(at, r) + 1;
    return (enig_move){.low = at->sorted[made.column], .high = r, .count = k};
}

static enig_status check(const uint64_t *values, size_t n, enig_move move) {
    if (move.low < 1 || move.low > move.high)
        return ENIG_MOVE_MALFORMED;
    size_t forced = 0;
    size_t optional = 0;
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

const nim_game enig_rows_game = {
    .id = ENIG_GAME_ENIGMATIC,
    .name = "enigmatic",
    .heaps_at = enig_rows_heaps_at,
    .resize = enig_rows_resize,
    .longest_cut = longest_cut,
    .move_of = move_of,
    .check = check,
    .apply = apply,
    .field_count = 3,
    .fields = {{"l", offsetof(enig_move, low)},
               {"r", offsetof(enig_move, high)},
               {"k", offsetof(enig_move, count)}},
};
