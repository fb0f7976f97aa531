// Every game's parts, by its id.
#include "game/parts.h"

extern const game_picture rows_picture, staircase_picture;
extern const game_steering rows_steering, staircase_steering;
extern const game_words rows_words, staircase_words;

static const struct {
    const game_picture *picture;
    const game_steering *steering;
    const game_words *words;
} parts[] = {
    [ENIG_GAME_ENIGMATIC] = {&rows_picture, &rows_steering, &rows_words},
    [ENIG_GAME_STAIRCASE] = {&staircase_picture, &staircase_steering, &staircase_words},
};

const game_picture *picture_of(const nim_game *game) {
    return parts[game->id].picture;
}

const game_steering *steering_of(const nim_game *game) {
    return parts[game->id].steering;
}

const game_words *wording_of(const nim_game *game) {
    return parts[game->id].words;
}
