// What the solver needs to know of a game. It is all worked out afresh here, in the terms that suit
// the solver, so that src/game can check it.
#ifndef LIB_SOLVER_GAMES_TUNED_GAME_H
#define LIB_SOLVER_GAMES_TUNED_GAME_H

#include "lib/solver/sorted_view.h"

// Up to here no vector repays its latency. Cases of one value take half the time without.
enum { TINY_CASE = 4 };

// The heaps of any number of copies of one value. The first copy has `rank`, and `below` is the
// value before it, or 0.
typedef heap_sum equals_summer(uint64_t value, size_t copies, size_t rank, uint64_t below);

// In every such game, the xor of the heaps must be odd when the sum of the values is.
typedef struct {
    // The same sum twice: by the vector, and by the value.
    fold_kind fold;
    equals_summer *sum_of_equals;

    // Sorts up to TINY_CASE values, and sums their heaps. tiny.h makes it from the sum above.
    heap_sum (*solve_tiny)(const uint64_t *values, size_t n, uint64_t *sorted);

    // Whether bit b of the xor depends only on the values whose ranks are multiples of 2^b.
    bool high_bits_need_few_values;

    // Whether any two positive values make a heap of 2 or more.
    bool two_values_make_a_big_heap;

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
