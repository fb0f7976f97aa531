// Positions and moves in words, for every front end.
#ifndef VIEW_DESCRIBE_H
#define VIEW_DESCRIBE_H

#include "lib/game/nim.h"
#include "lib/game/notation.h"
#include "view/games/game_view.h"

phrase move_form(const nim_game *game); // "l r k"
phrase move_code(const nim_game *game, enig_move move);

// Reads a move that a player has typed. "" if it is legal, and otherwise why not.
phrase read_legal_move(position at, span text, enig_move *move);

// The position that a legal move leaves. Its values go into `after`.
position position_after(position at, enig_move move, uint64_t *after);

// False if there is none.
bool first_winning_move(position at, enig_move *move);

phrase verdict_in_words(position at);
phrase reason_in_words(position at); // the same, of the player to move, and for a newcomer

// The middle of a long array is left out, and counted.
phrase values_in_words(const uint64_t *values, size_t n);

// The same for what a move leaves, but it keeps in sight the values that have changed.
phrase changed_values_in_words(const uint64_t *before, const uint64_t *after, size_t n);

// How the winning move on a column's heaps is found: "4 xor 5 = 1, so cut a row of 4 to 1. ..."
phrase finding_in_words(const position *at, size_t column);

#endif
