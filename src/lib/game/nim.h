// Nim, played on the heaps of any game: who wins, and with which moves. nim.c explains the theory.
#ifndef LIB_GAME_NIM_H
#define LIB_GAME_NIM_H

#include "lib/game/game.h"

// Everything about a set of heaps that decides who wins. {0} is the sum of no heaps.
typedef struct {
    uint64_t grundy;    // the xor of the heap sizes, which is the Grundy value in normal play
    uint64_t big_heaps; // the number of heaps of size 2 or more, which matters in misère play
} nim_sum;

void enig_nim_add(nim_sum *sum, heap heaps);

// Adds up all the heaps of a position.
nim_sum enig_nim_sum(const position *pos);

// Returns the Grundy value under the position's convention. The player to move loses if it is 0.
uint64_t enig_nim_grundy(const position *pos);

static inline bool position_wins(position pos) {
    return enig_nim_grundy(&pos) != 0;
}

// `sum` includes a heap of `size`. Returns the only size of that heap for which the position would
// be losing. The result may be larger than `size`.
uint64_t enig_nim_losing_size(enig_convention convention, nim_sum sum, uint64_t size);

// Returns the winning cut that resizes a heap of `column`, or NO_CUT. `sum` is enig_nim_sum(pos).
cut enig_nim_winning_cut(const position *pos, nim_sum sum, size_t column);

// Returns the first column that has a winning cut, or pos->n if there is none.
size_t enig_nim_winning_column(const position *pos);

// Stores the first `capacity` winning moves, and returns the total number of winning moves.
size_t enig_nim_winning_moves(const position *pos, enig_move *moves, size_t capacity);

// Returns a perfect player's move: the first winning cut or, in a losing position, a cut of one
// cell. Returns NO_CUT if the game is over.
cut enig_nim_best_cut(const position *pos);

#endif
