// How a move of the staircase game is written, checked and played.
#include "lib/game/staircase/theorem.h"

static enig_move move_of(const position *at, cut made) {
    uint64_t from = at->sorted[made.column];
    return (enig_move){.low = from - made.cells, .high = from, .count = 1};
}

static enig_status check(const uint64_t *values, size_t n, enig_move move) {
    if (move.count != 1 || move.low > move.high)
        return ENIG_MOVE_MALFORMED;
    bool present = false;
    bool blocked = false;
    for (size_t i = 0; i < n; i++) {
        present |= values[i] == move.high;
        blocked |= values[i] > move.low && values[i] < move.high;
    }
    if (!present)
        return ENIG_MOVE_LACKS_VALUES;
    if (move.low == move.high)
        return ENIG_MOVE_LOWERS_NOTHING;
    return blocked ? ENIG_MOVE_BLOCKED : ENIG_OK;
}

static void apply(uint64_t *values, size_t n, enig_move move) {
    for (size_t i = 0; i < n; i++) {
        if (values[i] == move.high) {
            values[i] = move.low;
            return;
        }
    }
}

const nim_game enig_staircase_game = {
    .id = ENIG_GAME_STAIRCASE,
    .name = "staircase",
    .heaps_at = enig_staircase_heaps_at,
    .resize = enig_staircase_resize,
    .longest_cut = gap_at,
    .move_of = move_of,
    .check = check,
    .apply = apply,
    .field_count = 2,
    .fields = {{"from", offsetof(enig_move, high)}, {"to", offsetof(enig_move, low)}},
};
