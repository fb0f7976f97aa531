// The one list of games. A new game is a descriptor here, and literal rules in src/search.
#include "game/game.h"

extern const nim_game enig_rows_game;
extern const nim_game enig_staircase_game;

const nim_game *const enig_games[MOST_GAMES + 1] = {
    [ENIG_GAME_ENIGMATIC] = &enig_rows_game,
    [ENIG_GAME_STAIRCASE] = &enig_staircase_game,
};

const nim_game *enig_nim_game(enig_game id) {
    return (size_t)id < COUNT_OF(enig_games) ? enig_games[id] : NULL;
}
