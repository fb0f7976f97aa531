// The public functions on moves. They need no tuning, so they go straight to the plain formula.
#include "lib/base/sort.h"
#include "lib/base/value_list.h"
#include "lib/game/nim.h"
#include "lib/game/notation.h"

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
    *total = enig_nim_winning_moves(&at, moves, capacity);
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
    char *end = enig_write_move(enig_nim_game(game), &move, text);
    *end = '\0';
    return ENIG_OK;
}

enig_status enig_move_from_text(enig_game game, const char *text, enig_move *move) {
    if (!enig_nim_game(game) || !text || !move)
        return ENIG_BAD_ARGUMENT;
    bool read = enig_read_move(enig_nim_game(game), (span){text, strlen(text)}, move);
    return read ? ENIG_OK : ENIG_MOVE_UNREADABLE;
}
