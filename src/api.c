// The public functions on plain arrays: checks the arguments, and picks the solver.
#include "base/list.h"
#include "game/game.h"
#include "rank/tally.h"

// Fewer values are sorted sooner than a tally can set up its memory.
enum { WORTH_A_TALLY = 1 << 13 };

const char *enig_version(void) {
    return ENIG_VERSION;
}

const char *enig_status_text(enig_status status) {
    switch (status) {
    case ENIG_OK:
        return "success";
    case ENIG_BAD_ARGUMENT:
        return "bad argument";
    case ENIG_OUT_OF_MEMORY:
        return "out of memory";
    case ENIG_OVER_BUDGET:
        return "the position is past the budget of the exhaustive search";
    case ENIG_ENDLESS_GAME:
        return "the rules allow endless play";
    case ENIG_MOVE_MALFORMED:
        return "the move's numbers are out of order or out of range";
    case ENIG_MOVE_LACKS_VALUES:
        return "the array lacks the values that the move names";
    case ENIG_MOVE_LOWERS_NOTHING:
        return "the move lowers nothing";
    case ENIG_MOVE_BLOCKED:
        return "the value would pass its left neighbour";
    }
    return "unknown status";
}

static bool valid(enig_game game, enig_convention convention, const uint64_t *values, size_t n) {
    return enig_nim_game(game) && (convention == ENIG_NORMAL || convention == ENIG_MISERE) &&
           (values || n == 0);
}

// For the caller to free. NULL when memory runs out.
static uint64_t *sorted_copy(const uint64_t *values, size_t n) {
    value_list copy = {0};
    if (list_assign(&copy, values, n))
        enig_sort(copy.values, n);
    return copy.values;
}

static enig_status solve(enig_game game, enig_convention convention, const uint64_t *values,
                         size_t n, unsigned threads, tally_goal goal, uint64_t *answer) {
    if (!valid(game, convention, values, n))
        return ENIG_BAD_ARGUMENT;
    if (game == ENIG_GAME_ENIGMATIC && n >= WORTH_A_TALLY) {
        tally *solver = enig_tally_new(threads);
        bool solved = solver && enig_tally_array(solver, values, n, goal, answer);
        enig_tally_free(solver);
        return solved ? ENIG_OK : ENIG_OUT_OF_MEMORY;
    }
    uint64_t *sorted = sorted_copy(values, n);
    if (!sorted)
        return ENIG_OUT_OF_MEMORY;
    nim_sum sum = enig_nim_sum((position){enig_nim_game(game), convention, sorted, n});
    free(sorted);
    *answer = goal == WANT_GRUNDY ? sum.grundy : enig_nim_wins(sum, convention);
    return ENIG_OK;
}

enig_status enig_wins(enig_game game, enig_convention convention, const uint64_t *values, size_t n,
                      unsigned threads, bool *wins) {
    if (!wins)
        return ENIG_BAD_ARGUMENT;
    uint64_t answer = 0;
    enig_status status =
        solve(game, convention, values, n, threads, winner_goal(convention), &answer);
    if (status == ENIG_OK)
        *wins = answer != 0;
    return status;
}

enig_status enig_grundy(enig_game game, const uint64_t *values, size_t n, unsigned threads,
                        uint64_t *grundy) {
    return grundy ? solve(game, ENIG_NORMAL, values, n, threads, WANT_GRUNDY, grundy)
                  : ENIG_BAD_ARGUMENT;
}

enig_status enig_winning_moves(enig_game game, enig_convention convention, const uint64_t *values,
                               size_t n, enig_move *moves, size_t capacity, size_t *total) {
    if (!valid(game, convention, values, n) || (!moves && capacity > 0) || !total)
        return ENIG_BAD_ARGUMENT;
    uint64_t *sorted = sorted_copy(values, n);
    if (!sorted)
        return ENIG_OUT_OF_MEMORY;
    position at = {enig_nim_game(game), convention, sorted, n};
    *total = enig_nim_winning_moves(at, moves, capacity);
    free(sorted);
    return ENIG_OK;
}

enig_status enig_check_move(enig_game game, const uint64_t *values, size_t n, enig_move move) {
    if (!valid(game, ENIG_NORMAL, values, n))
        return ENIG_BAD_ARGUMENT;
    return enig_nim_game(game)->check(values, n, move);
}

enig_status enig_apply_move(enig_game game, uint64_t *values, size_t n, enig_move move) {
    enig_status status = enig_check_move(game, values, n, move);
    if (status == ENIG_OK)
        enig_nim_game(game)->apply(values, n, move);
    return status;
}
