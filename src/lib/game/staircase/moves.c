// The moves of the staircase game.
// The move "from to" is stored as {.low = to, .high = from, .count = 1}.
#include "lib/game/staircase/theorem.h"

static enig_move cut_to_move(const position *pos, cut legal_cut) {
    uint64_t old_value = pos->sorted[legal_cut.column];
    return (enig_move){.low = old_value - legal_cut.cells, .high = old_value, .count = 1};
}

static enig_status check_move(const uint64_t *values, size_t n, enig_move move) {
    if (move.count != 1 || move.low > move.high)
        return ENIG_MOVE_MALFORMED;
    bool has_old_value = false;
    bool passes_another_value = false;
    for (size_t i = 0; i < n; i++) {
        has_old_value |= values[i] == move.high;
        passes_another_value |= values[i] > move.low && values[i] < move.high;
    }
    if (!has_old_value)
        return ENIG_MOVE_LACKS_VALUES;
    if (move.low == move.high)
        return ENIG_MOVE_LOWERS_NOTHING;
    return passes_another_value ? ENIG_MOVE_BLOCKED : ENIG_OK;
}

// Lowering the first of several equal values keeps a sorted array sorted.
static void apply_move(uint64_t *values, size_t n, enig_move move) {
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
    .resize_heap = enig_staircase_resize_heap,
    .max_cut_cells = gap_at,
    .cut_to_move = cut_to_move,
    .check_move = check_move,
    .apply_move = apply_move,
    .field_count = 2,
    .fields = {{"from", offsetof(enig_move, high)}, {"to", offsetof(enig_move, low)}},
};
