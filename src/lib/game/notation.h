// A move to and from its text, which is the numbers of its game's fields.
#ifndef LIB_GAME_NOTATION_H
#define LIB_GAME_NOTATION_H

#include "lib/game/game.h"
#include "lib/text/token.h"

uint64_t enig_move_field(const nim_game *game, const enig_move *move, size_t field);

// Returns the end of the text, which gets no terminator.
char *enig_write_move(const nim_game *game, const enig_move *move, char out[ENIG_MOVE_TEXT_SIZE]);

bool enig_read_move(const nim_game *game, span text, enig_move *move);

#endif
