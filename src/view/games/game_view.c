// Every game's parts, by its id.
#include "view/games/game_view.h"

extern const game_picture rows_picture, staircase_picture;
extern const game_words rows_words, staircase_words;

static const struct {
    const game_picture *picture;
    const game_words *words;
} parts[] = {
    [ENIG_GAME_ENIGMATIC] = {&rows_picture, &rows_words},
    [ENIG_GAME_STAIRCASE] = {&staircase_picture, &staircase_words},
};

const game_picture *picture_of(const nim_game *game) {
    return parts[game->id].picture;
}

const game_words *wording_of(const nim_game *game) {
    return parts[game->id].words;
}
