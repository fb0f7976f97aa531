// Looks up a game's picture and texts by the game's id.
#include "view/games/game_view.h"

extern const game_picture rows_picture, staircase_picture;
extern const game_texts rows_texts, staircase_texts;

static const struct {
    const game_picture *picture;
    const game_texts *texts;
} views[] = {
    [ENIG_GAME_ENIGMATIC] = {&rows_picture, &rows_texts},
    [ENIG_GAME_STAIRCASE] = {&staircase_picture, &staircase_texts},
};

const game_picture *picture_of(const nim_game *game) {
    return views[game->id].picture;
}

const game_texts *texts_of(const nim_game *game) {
    return views[game->id].texts;
}
