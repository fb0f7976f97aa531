// A move to and from its text, which is the numbers of its game's fields.
#ifndef GAME_NOTATION_H
#define GAME_NOTATION_H

#include "game/game.h"
#include "text/token.h"

uint64_t enig_move_field(const nim_game *game, const enig_move *move, size_t field);

// Returns the end of the text, which gets no terminator.
char *enig_write_move(const nim_game *game, const enig_move *move, char out[ENIG_MOVE_TEXT_SIZE]);

bool enig_read_move(const nim_game *game, span text, enig_move *move);

#endif
