// Converts a move to and from text. The text is the numbers that nim_game.fields lists, such as
// "3 5 2" for l = 3, r = 5 and k = 2.
#ifndef LIB_GAME_NOTATION_H
#define LIB_GAME_NOTATION_H

#include "lib/game/game.h"
#include "lib/text/token.h"

// Returns the member of `move` that game->fields[index] describes.
uint64_t enig_move_field(const nim_game *game, const enig_move *move, size_t index);

// Returns a pointer just past the text, which is not NUL-terminated.
char *enig_write_move(const nim_game *game, const enig_move *move, char out[ENIG_MOVE_TEXT_SIZE]);

// Returns false, and leaves *move unchanged, unless the text has exactly the numbers of one move.
// It does not check that the move is legal.
bool enig_read_move(const nim_game *game, span text, enig_move *move);

#endif
