// How to win at Nim, and so at every game whose theorem.c turns a position into Nim heaps.
//
// In Nim, a move makes one heap smaller, and the player who cannot move loses. Bouton's theorem
// says that the player to move loses exactly when the xor of the heap sizes is 0. That xor is the
// Grundy value of the position. To win, shrink one heap so that the xor becomes 0:
//
//     heaps 4 3 2    4 ^ 3 ^ 2 = 5    The player to move wins, by shrinking the 4 to 3 ^ 2 = 1.
//     heaps 1 3 2    1 ^ 3 ^ 2 = 0    The opponent loses: every move makes the xor nonzero again.
//
// This file is the reference formula, written to be read. The tests check it against exhaustive
// search (lib/search), and check the tuned solver (lib/solver) against it.
#include "lib/game/nim.h"

// ---- Who wins

void enig_nim_add(nim_sum *sum, heap heaps) {
    if (heaps.copies % 2 == 1) // Equal heaps cancel in pairs, because x ^ x = 0.
        sum->grundy ^= heaps.size;
    if (heaps.size > 1)
        sum->big_heaps += heaps.copies;
}

nim_sum enig_nim_sum(const position *pos) {
    nim_sum sum = {0};
    for (size_t column = 0; column < pos->n; column++)
        enig_nim_add(&sum, heaps_at_column(pos, column));
    return sum;
}

// In misère play, the player who cannot move wins. The Grundy value is the same as in normal play,
// unless no heap is larger than 1. Then every move takes a whole heap, and the winner is reversed.
static uint64_t grundy_value(enig_convention convention, nim_sum sum) {
    if (convention == ENIG_MISERE && sum.big_heaps == 0)
        return sum.grundy ^ 1;
    return sum.grundy;
}

uint64_t enig_nim_grundy(const position *pos) {
    return grundy_value(pos->convention, enig_nim_sum(pos));
}

// ---- The winning moves

// Take any one heap. The position is losing exactly when that heap's size equals the Grundy value
// of all the other heaps together.
uint64_t enig_nim_losing_size(enig_convention convention, nim_sum sum, uint64_t size) {
    nim_sum other_heaps = sum;
    other_heaps.grundy ^= size;
    if (size > 1)
        other_heaps.big_heaps--;
    return grundy_value(convention, other_heaps);
}

// A winning move leaves the opponent a losing position. Only one size of the heap does so, and the
// game's resize_heap() says whether a move can reach that size.
cut enig_nim_winning_cut(const position *pos, nim_sum sum, size_t column) {
    heap heaps = heaps_at_column(pos, column);
    if (heaps.copies == 0)
        return NO_CUT;
    uint64_t losing_size = enig_nim_losing_size(pos->convention, sum, heaps.size);
    return pos->game->resize_heap(pos, column, losing_size);
}

size_t enig_nim_winning_column(const position *pos) {
    nim_sum sum = enig_nim_sum(pos);
    size_t column = 0;
    while (column < pos->n && enig_nim_winning_cut(pos, sum, column).cells == 0)
        column++;
    return column;
}

size_t enig_nim_winning_moves(const position *pos, enig_move *moves, size_t capacity) {
    nim_sum sum = enig_nim_sum(pos);
    size_t total = 0;
    for (size_t column = 0; column < pos->n; column++) {
        cut winning_cut = enig_nim_winning_cut(pos, sum, column);
        if (winning_cut.cells == 0)
            continue;
        if (total < capacity)
            moves[total] = pos->game->cut_to_move(pos, winning_cut);
        total++;
    }
    return total;
}

// ---- A perfect player

// Returns a cut that changes a heap by 1, or NO_CUT if the game is over. An empty heap cannot
// shrink, but in the staircase game it may be able to grow.
static cut one_cell_cut(const position *pos) {
    for (size_t column = 0; column < pos->n; column++) {
        heap heaps = heaps_at_column(pos, column);
        if (heaps.copies == 0)
            continue;
        uint64_t new_size = heaps.size > 0 ? heaps.size - 1 : 1;
        cut candidate = pos->game->resize_heap(pos, column, new_size);
        if (candidate.cells > 0)
            return candidate;
    }
    return NO_CUT;
}

// A player who cannot force a win removes as little as possible, so that the opponent has more
// chances to make a mistake.
cut enig_nim_best_cut(const position *pos) {
    size_t column = enig_nim_winning_column(pos);
    if (column == pos->n)
        return one_cell_cut(pos);
    return enig_nim_winning_cut(pos, enig_nim_sum(pos), column);
}
