// The computer opponent that `play` and the web page share. It chooses moves, explains them,
// decides when to stop a game, and reviews the game afterwards.
//
// The sentences call the human player "you".
#ifndef VIEW_TUTOR_H
#define VIEW_TUTOR_H

#include "view/describe.h"

// ---- Choosing a move

// Returns the first winning move. In a lost position it returns a move that keeps the game short.
// Returns NO_CUT if the game is over.
cut tutor_choose_move(const position *pos);

// Explains why the move from tutor_choose_move() wins, or why no move wins.
short_string tutor_explain_choice(const position *pos);

// ---- Ending the game

// Returns true if the game is over, or if all that remains is a long series of forced moves.
bool tutor_should_end_game(const position *pos);

// Says who took the last cell, or who will have to take it. Call it once tutor_should_end_game() is
// true.
short_string tutor_describe_ending(const position *pos, bool is_your_move,
                                   bool any_move_was_played);

// Returns a warning if the game will be long however it is played, and otherwise "".
short_string tutor_long_game_warning(const position *pos);

// Says how best play would end the game. It replaces tutor_describe_ending() when the player skips
// the rest of a long game.
short_string tutor_describe_best_play(const position *pos, bool is_your_move);

// ---- Reviewing the game

// A record of the latest mistake, which is a move that turns a won position into a lost one.
// Zero-initialise it at the start of a game.
typedef struct {
    // Set by the caller. If true, each move's description ends in its notation, such as "(3 5 2)".
    bool shows_move_notation;

    size_t move_count;          // the number of moves so far, by both players
    size_t mistake_move_number; // the number of the mistaken move, from 1, or 0 if there is none
    short_string mistake;       // sentences that describe the mistake, or ""
    short_string better_move;   // sentences that give a winning move in its place, or ""
} game_review;

// Plays a legal move and records it. `after` receives the sorted values that the move leaves.
void review_move(game_review *self, const position *before, enig_move move, uint64_t *after);

// Says where the game was decided. Show self->better_move after this text.
short_string describe_review(const game_review *self, bool you_win);

#endif
