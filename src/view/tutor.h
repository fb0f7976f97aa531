// A game against the computer, for the terminal and the page alike: its moves, its reasons, the end
// and a look back.
#ifndef VIEW_TUTOR_H
#define VIEW_TUTOR_H

#include "view/describe.h"

// The first winning move. In a lost position, one that brings the end nearer. NO_CUT if there is
// none.
cut tutor_choose(const position *at);

// Why that move wins, or why none does.
short_string tutor_reason(const position *at);

// It is over, or else so many moves are left, and all of them forced, that nobody would play them.
bool tutor_has_ended(const position *at);

// Who took the last cell, or who must, and why.
short_string tutor_ending(const position *at, bool is_your_move, bool has_had_moves);

// "" unless the game cannot end soon, however it is played.
short_string tutor_warn_of_length(const position *at);

// How such a game would end, in the place of tutor_ending().
short_string tutor_play_out(const position *at, bool is_your_move);

// All zeros is the start of a game.
typedef struct {
    bool shows_codes; // for a player who types them
    size_t moves;
    size_t slip_number;  // of the last move that threw a win away, from 1; or 0
    short_string slip;   // that move, or ""
    short_string remedy; // what would have kept it
} game_review;

// Plays a legal move and takes note of it. `after` gets the values that it leaves.
void review_move(game_review *self, const position *before, enig_move move, uint64_t *after);

// Where the game was decided. self->remedy follows it.
short_string describe_review(const game_review *self, bool you_win);

#endif
