// Positions and moves in words, for every front end.
#ifndef VIEW_DESCRIBE_H
#define VIEW_DESCRIBE_H

#include "lib/game/nim.h"
#include "lib/game/notation.h"
#include "view/games/game_view.h"

short_string move_syntax(const nim_game *game); // "l r k"
short_string move_to_text(const nim_game *game, enig_move move);

// Reads a move that a player has typed. "" if it is legal, and otherwise why not.
short_string read_legal_move(position at, span text, enig_move *move);

// The position that a legal move leaves. Its values go into `after`.
position position_after(position at, enig_move move, uint64_t *after);

// False if there is none.
bool first_winning_move(position at, enig_move *move);

short_string describe_verdict(position at);
short_string describe_reason(position at); // the same, of the player to move, and for a newcomer

// The middle of a long array is left out, and counted.
short_string describe_values(const uint64_t *values, size_t n);

// The same for what a move leaves, but it keeps in sight the values that have changed.
short_string describe_changed_values(const uint64_t *before, const uint64_t *after, size_t n);

// How the winning move on a column's heaps is found: "4 xor 5 = 1, so cut a row of 4 to 1. ..."
short_string describe_winning_move(const position *at, size_t column);

#endif
