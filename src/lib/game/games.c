// The table of all games. docs/architecture.md explains how to add a game.
#include "lib/game/game.h"

// The code calls the Enigmatic game "rows", because its Nim heaps are the rows of the bar chart.
extern const nim_game enig_rows_game;
extern const nim_game enig_staircase_game;

const nim_game *const enig_games[MAX_GAMES + 1] = {
    [ENIG_GAME_ENIGMATIC] = &enig_rows_game,
    [ENIG_GAME_STAIRCASE] = &enig_staircase_game,
};

const nim_game *enig_game_by_id(enig_game id) {
    return (size_t)id < COUNT_OF(enig_games) ? enig_games[id] : NULL;
}
