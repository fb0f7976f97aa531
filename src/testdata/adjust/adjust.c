// Finds the Grundy adjuster of a game.
#include "testdata/adjust/adjust.h"

extern const grundy_adjuster rows_adjuster, staircase_adjuster;

const grundy_adjuster *grundy_adjuster_for(const nim_game *game) {
    static const grundy_adjuster *const adjusters[] = {
        [ENIG_GAME_ENIGMATIC] = &rows_adjuster,
        [ENIG_GAME_STAIRCASE] = &staircase_adjuster,
    };
    return adjusters[game->id];
}
