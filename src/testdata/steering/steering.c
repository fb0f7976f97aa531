#include "testdata/steering/steering.h"

extern const game_steering rows_steering, staircase_steering;

const game_steering *steering_of(const nim_game *game) {
    static const game_steering *const by_game[] = {
        [ENIG_GAME_ENIGMATIC] = &rows_steering,
        [ENIG_GAME_STAIRCASE] = &staircase_steering,
    };
    return by_game[game->id];
}
