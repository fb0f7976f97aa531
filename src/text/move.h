// How a move is written: "l r k" in the Enigmatic game, "from to" in the staircase game.
#ifndef TEXT_MOVE_H
#define TEXT_MOVE_H

#include "game/game.h"
#include "text/array.h"

typedef struct {
    uint64_t numbers[3];
    size_t count;
} written_move;

static inline const char *move_form(enig_game game) {
    return game == ENIG_GAME_STAIRCASE ? "from to" : "l r k";
}

static inline written_move write_move(enig_game game, enig_move move) {
    if (game == ENIG_GAME_STAIRCASE)
        return (written_move){{move.high, move.low}, 2};
    return (written_move){{move.low, move.high, move.count}, 3};
}

// Why a move was refused, in the terms in which players write it.
static inline const char *why_illegal(enig_game game, enig_status status) {
    bool stairs = game == ENIG_GAME_STAIRCASE;
    switch (status) {
    case ENIG_MOVE_MALFORMED:
        return stairs ? "a value can only go down" : "l must be at least 1, and at most r";
    case ENIG_MOVE_LACKS_VALUES:
        return stairs ? "the array has no such value" : "fewer than k values are equal to r";
    case ENIG_MOVE_LOWERS_NOTHING:
        return "at least one value must go down";
    default:
        return "a value may not go below its left neighbour";
    }
}

// Reads a move that a player has typed. NULL if it is legal, and otherwise why not.
static inline const char *read_move(span text, enig_game game, position at, enig_move *move) {
    bool stairs = game == ENIG_GAME_STAIRCASE;
    uint64_t numbers[3] = {0};
    if (read_array(text, numbers, 3).count != (stairs ? 2 : 3))
        return stairs ? "a move is two whole numbers: from to"
                      : "a move is three whole numbers: l r k";
    *move = stairs ? (enig_move){numbers[1], numbers[0], 1}
                   : (enig_move){numbers[0], numbers[1], numbers[2]};
    enig_status status = at.game->check(at.sorted, at.n, *move);
    return status == ENIG_OK ? NULL : why_illegal(game, status);
}

#endif
