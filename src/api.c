// The public functions on plain arrays and moves.
#include "base/list.h"
#include "game/game.h"
#include "rank/solver.h"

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
    case ENIG_MOVE_UNREADABLE:
        return "the text is not the numbers of a move";
    case ENIG_NO_MOVE:
        return "the game is over";
    case ENIG_RULES_FAILED:
        return "the move generator failed";
    }
    return "unknown status";
}

// A one-call function is a solver that is made, asked once and freed.
static enig_status solver_for(enig_game game, enig_convention convention, const uint64_t *values,
                              size_t n, unsigned threads, enig_solver **solver) {
    enig_status status = enig_solver_new(game, convention, threads, solver);
    return status == ENIG_OK ? enig_solver_load(*solver, values, n) : status;
}

static enig_status done_with(enig_solver *solver, enig_status status) {
    enig_solver_free(solver);
    return status;
}

enig_status enig_wins(enig_game game, enig_convention convention, const uint64_t *values, size_t n,
                      unsigned threads, bool *wins) {
    enig_solver *solver = NULL;
    enig_status status = solver_for(game, convention, values, n, threads, &solver);
    return done_with(solver, status == ENIG_OK ? enig_solver_wins(solver, wins) : status);
}

enig_status enig_grundy(enig_game game, const uint64_t *values, size_t n, unsigned threads,
                        uint64_t *grundy) {
    enig_solver *solver = NULL;
    enig_status status = solver_for(game, ENIG_NORMAL, values, n, threads, &solver);
    return done_with(solver, status == ENIG_OK ? enig_solver_grundy(solver, grundy) : status);
}

enig_status enig_misere_grundy(enig_game game, const uint64_t *values, size_t n, unsigned threads,
                               uint64_t *grundy) {
    enig_solver *solver = NULL;
    enig_status status = solver_for(game, ENIG_MISERE, values, n, threads, &solver);
    return done_with(solver, status == ENIG_OK ? enig_solver_grundy(solver, grundy) : status);
}

enig_status enig_best_move(enig_game game, enig_convention convention, const uint64_t *values,
                           size_t n, unsigned threads, enig_move *move) {
    enig_solver *solver = NULL;
    enig_status status = solver_for(game, convention, values, n, threads, &solver);
    return done_with(solver, status == ENIG_OK ? enig_solver_best_move(solver, move) : status);
}

enig_status enig_winning_moves(enig_game game, enig_convention convention, const uint64_t *values,
                               size_t n, enig_move *moves, size_t capacity, size_t *total) {
    if (!enig_nim_game(game) || (convention != ENIG_NORMAL && convention != ENIG_MISERE) ||
        (!values && n > 0) || (!moves && capacity > 0) || !total)
        return ENIG_BAD_ARGUMENT;
    // All the moves need all of the order at once, which the solver never holds.
    value_list copy = {0};
    if (!list_assign(&copy, values, n))
        return ENIG_OUT_OF_MEMORY;
    enig_sort(copy.values, n);
    position at = position_of((game_rules){enig_nim_game(game), convention}, copy.values, n);
    *total = enig_nim_winning_moves(at, moves, capacity);
    free(copy.values);
    return ENIG_OK;
}

enig_status enig_check_move(enig_game game, const uint64_t *values, size_t n, enig_move move) {
    if (!enig_nim_game(game) || (!values && n > 0))
        return ENIG_BAD_ARGUMENT;
    return enig_nim_game(game)->check(values, n, move);
}

enig_status enig_apply_move(enig_game game, uint64_t *values, size_t n, enig_move move) {
    enig_status status = enig_check_move(game, values, n, move);
    if (status == ENIG_OK)
        enig_nim_game(game)->apply(values, n, move);
    return status;
}

enig_status enig_move_to_text(enig_game game, enig_move move, char text[ENIG_MOVE_TEXT_SIZE]) {
    if (!enig_nim_game(game) || !text)
        return ENIG_BAD_ARGUMENT;
    *enig_write_move(enig_nim_game(game), &move, text) = '\0';
    return ENIG_OK;
}

enig_status enig_move_from_text(enig_game game, const char *text, enig_move *move) {
    if (!enig_nim_game(game) || !text || !move)
        return ENIG_BAD_ARGUMENT;
    bool read = enig_read_move(enig_nim_game(game), (span){text, strlen(text)}, move);
    return read ? ENIG_OK : ENIG_MOVE_UNREADABLE;
}
