// What the solver needs to know of a game. It is all worked out afresh here, in the terms that suit
// the solver, so that src/game can check it.
#ifndef RANK_GAMES_TUNED_H
#define RANK_GAMES_TUNED_H

#include "rank/ranking.h"

// In every such game, the xor of the heaps must be odd when the sum of the values is.
typedef struct {
    // The same sum twice: by the vector, and for any number of copies of one value. The first copy
    // has `rank`, and `below` is the value before it, or 0.
    fold_kind fold;
    heap_sum (*sum_of_equals)(uint64_t value, size_t copies, size_t rank, uint64_t below);

    // Whether bit b of the xor depends only on the values whose ranks are multiples of 2^b.
    bool high_bits_need_few_values;

    // As enig_best_move(). False if the game is over.
    bool (*best_move)(ranking *values, heap_sum sum, enig_convention convention, enig_move *move);
} tuned_game;

extern const tuned_game enig_tuned_rows;
extern const tuned_game enig_tuned_staircase;

// NULL for a game that nobody has tuned, which then gets the plain formula.
static inline const tuned_game *tuned_game_for(enig_game id) {
    if (id == ENIG_GAME_ENIGMATIC)
        return &enig_tuned_rows;
    if (id == ENIG_GAME_STAIRCASE)
        return &enig_tuned_staircase;
    return NULL;
}

#endif
