// The staircase game is Nim on every other gap of the sorted array, counted from the top.
//
//     0 ... 2 ... 3 ... 7 ... 8 ... 14
//       [2]         [4]         [6]        xor 0
//
// Lowering the value above a heap shrinks it. Lowering the value below makes it grow, which the
// other player can undo by lowering the value above just as far.
#include "game/game.h"

static heap gap_heap_at(const uint64_t *sorted, size_t n, size_t i) {
    return (heap){.size = gap_at(sorted, i), .copies = (n - i) % 2};
}

static bool resize_gap(const uint64_t *sorted, size_t n, size_t i, uint64_t size, enig_move *move) {
    heap gap = gap_heap_at(sorted, n, i);
    if (gap.copies == 0 || size == gap.size)
        return false;
    if (size < gap.size) {
        *move = (enig_move){sorted[i] - (gap.size - size), sorted[i], 1};
        return true;
    }
    if (i == 0 || size - gap.size > gap_at(sorted, i - 1))
        return false;
    *move = (enig_move){sorted[i] - size, sorted[i - 1], 1};
    return true;
}

static enig_status check(const uint64_t *values, size_t n, enig_move move) {
    if (move.count != 1 || move.low > move.high)
        return ENIG_MOVE_MALFORMED;
    bool present = false, blocked = false;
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

const nim_game enig_staircase_game = {gap_heap_at, resize_gap, check, apply};
