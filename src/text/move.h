// How a move is written: "l r k" in the Enigmatic game, "from to" in the staircase game.
#ifndef TEXT_MOVE_H
#define TEXT_MOVE_H

#include "enigmatic.h"

typedef struct {
    uint64_t numbers[3];
    size_t count;
} written_move;

static inline written_move write_move(enig_game game, enig_move move) {
    if (game == ENIG_GAME_STAIRCASE)
        return (written_move){{move.high, move.low}, 2};
    return (written_move){{move.low, move.high, move.count}, 3};
}

// False if there are too few or too many numbers.
static inline bool read_move(enig_game game, const uint64_t *numbers, size_t count,
                             enig_move *move) {
    if (count != (game == ENIG_GAME_STAIRCASE ? 2 : 3))
        return false;
    *move = game == ENIG_GAME_STAIRCASE ? (enig_move){numbers[1], numbers[0], 1}
                                        : (enig_move){numbers[0], numbers[1], numbers[2]};
    return true;
}

#endif
