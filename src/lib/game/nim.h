// Bouton's theory of Nim, on the heaps of any game.
#ifndef LIB_GAME_NIM_H
#define LIB_GAME_NIM_H

#include "lib/game/game.h"

typedef struct {
    uint64_t grundy;    // the xor of all heaps, which is the Grundy value in normal play
    uint64_t big_heaps; // how many hold 2 or more
} nim_sum;

void enig_nim_add(nim_sum *sum, heap more);
nim_sum enig_nim_sum(const position *at);

// In the position's own convention. The player to move wins unless it is 0.
uint64_t enig_nim_grundy(const position *at);

static inline bool position_wins(position at) {
    return enig_nim_grundy(&at) != 0;
}

// Whatever the other heaps are, exactly one size of this heap makes the position a lost one.
uint64_t enig_nim_losing_size(enig_convention convention, nim_sum sum, uint64_t size);

// The winning move on the heaps of one column, or NO_CUT.
cut enig_nim_winning_cut(const position *at, nim_sum sum, size_t column);

// The first column whose heaps have a winning move, or at->n.
size_t enig_nim_winning_column(const position *at);

// Writes the first `capacity` winning moves, and returns how many there are in all.
size_t enig_nim_winning_moves(const position *at, enig_move *moves, size_t capacity);

// A perfect player's move: the first winning one, or else one cell. NO_CUT if the game is over.
cut enig_nim_best_cut(const position *at);

#endif
