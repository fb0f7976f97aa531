// Gives a position a chosen Grundy value.
#ifndef TESTDATA_STEERING_STEERING_H
#define TESTDATA_STEERING_STEERING_H

#include "lib/game/nim.h"

typedef struct {
    // NULL exactly when some n values from 1 to `max` have that value.
    const char *(*why_grundy_is_unreachable)(size_t n, uint64_t max, uint64_t grundy);
    // Changes the Grundy value from `now` to any other that can be reached, from any start. The
    // values stay ascending, from 1 to `max`. A shape survives only if few of them change much.
    void (*steer)(uint64_t *sorted, size_t n, uint64_t max, uint64_t now, uint64_t wanted);
    // Would that leave nearly all values as they are, apart from the `ballast` largest?
    bool (*is_gentle)(uint64_t now, uint64_t wanted, size_t ballast);
} game_steering;

const game_steering *steering_of(const nim_game *game);

// The array is ascending, with n > 0 values from 1 to `max`, and stays so. False, with the array
// untouched, if no such array has that value.
static inline bool steer_to_grundy(const nim_game *game, uint64_t *sorted, size_t n, uint64_t max,
                                   uint64_t grundy) {
    if (steering_of(game)->why_grundy_is_unreachable(n, max, grundy))
        return false;
    position at = {game, ENIG_NORMAL, sorted, n};
    uint64_t now = enig_nim_grundy(&at);
    if (now != grundy)
        steering_of(game)->steer(sorted, n, max, now, grundy);
    return true;
}

#endif
