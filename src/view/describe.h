// Describes positions and moves in English, for both the command line and the web page. Like the
// rest of src/view, this code needs no libc, so that it also builds as WebAssembly.
#ifndef VIEW_DESCRIBE_H
#define VIEW_DESCRIBE_H

#include "lib/game/nim.h"
#include "lib/game/notation.h"
#include "view/games/game_view.h"

// ---- Moves

short_string move_syntax(const nim_game *game);                  // such as "l r k"
short_string move_to_text(const nim_game *game, enig_move move); // such as "3 5 2"

// Parses a move that a player has typed. Returns "" if the move is legal, and otherwise the reason
// why it is not. The reason uses no names from move_syntax(), because its reader may not know them.
short_string read_legal_move(position pos, span text, enig_move *move);

// Returns the position after a legal move. `after` needs room for pos.n values, and the returned
// position points to it.
position position_after(position pos, enig_move move, uint64_t *after);

// Returns false if no move wins.
bool first_winning_move(position pos, enig_move *move);

// ---- Who wins

// Returns a sentence such as "NO: the first player loses, because the heaps xor to 0."
short_string describe_verdict(position pos);

// Gives the verdict in the middle of a game: "The xor is 0: the player to move loses."
short_string describe_turn_outcome(position pos);

// Explains how to find the winning move on the heaps of a column, which must have one:
// "4 xor 5 = 1, so cut a row of 4 to 1. The xor is then 0."
short_string describe_winning_move(const position *pos, size_t column);

// ---- Values

// Lists the values. The middle of a long array is replaced by a count, such as "(94 more)".
short_string describe_values(const uint64_t *values, size_t n);

// Lists the values after a move. A long array is shortened so that the changed values stay visible.
short_string describe_changed_values(const uint64_t *before, const uint64_t *after, size_t n);

#endif
