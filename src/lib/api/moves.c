// The public functions that list, check, play, print and parse moves. They use the reference
// formula in lib/game directly.
#include "lib/base/sort.h"
#include "lib/base/value_list.h"
#include "lib/game/nim.h"
#include "lib/game/notation.h"

enig_status enig_winning_moves(enig_game id, enig_convention convention, const uint64_t *values,
                               size_t n, enig_move *moves, size_t capacity, size_t *total) {
    const nim_game *game = enig_game_by_id(id);
    if (!game || (convention != ENIG_NORMAL && convention != ENIG_MISERE))
        return ENIG_BAD_ARGUMENT;
    if ((!values && n > 0) || (!moves && capacity > 0) || !total)
        return ENIG_BAD_ARGUMENT;

    // Listing every move needs the whole sorted array, which the tuned solver never builds.
    value_list sorted = {0};
    if (!list_assign(&sorted, values, n))
        return ENIG_OUT_OF_MEMORY;
    enig_sort(sorted.values, n);
    position pos = make_position((game_rules){game, convention}, sorted.values, n);
    *total = enig_nim_winning_moves(&pos, moves, capacity);
    free(sorted.values);
    return ENIG_OK;
}

enig_status enig_check_move(enig_game id, const uint64_t *values, size_t n, enig_move move) {
    const nim_game *game = enig_game_by_id(id);
    if (!game || (!values && n > 0))
        return ENIG_BAD_ARGUMENT;
    return game->check_move(values, n, move);
}

enig_status enig_apply_move(enig_game id, uint64_t *values, size_t n, enig_move move) {
    enig_status status = enig_check_move(id, values, n, move);
    if (status == ENIG_OK)
        enig_game_by_id(id)->apply_move(values, n, move);
    return status;
}

enig_status enig_move_to_text(enig_game id, enig_move move, char text[ENIG_MOVE_TEXT_SIZE]) {
    const nim_game *game = enig_game_by_id(id);
    if (!game || !text)
        return ENIG_BAD_ARGUMENT;
    char *end = enig_write_move(game, &move, text);
    *end = '\0';
    return ENIG_OK;
}

enig_status enig_move_from_text(enig_game id, const char *text, enig_move *move) {
    const nim_game *game = enig_game_by_id(id);
    if (!game || !text || !move)
        return ENIG_BAD_ARGUMENT;
    if (!enig_read_move(game, (span){text, strlen(text)}, move))
        return ENIG_MOVE_UNREADABLE;
    return ENIG_OK;
}
