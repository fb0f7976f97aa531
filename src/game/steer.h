// Gives a position a chosen Grundy value.
#ifndef GAME_STEER_H
#define GAME_STEER_H

#include "game/nim.h"
#include "game/parts.h"

// The array is ascending, with n > 0 values from 1 to `max`, and stays so. False, with the array
// untouched, if no such array has that value.
static inline bool steer_to_grundy(const nim_game *game, uint64_t *sorted, size_t n, uint64_t max,
                                   uint64_t grundy) {
    if (steering_of(game)->why_unreachable(n, max, grundy))
        return false;
    position at = {game, ENIG_NORMAL, sorted, n};
    uint64_t now = enig_nim_grundy(&at);
    if (now != grundy)
        steering_of(game)->steer(sorted, n, max, now, grundy);
    return true;
}

#endif
