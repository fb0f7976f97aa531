// What the tuned solver needs to know about a game. These formulas deliberately share no code with
// src/lib/game, so that the tests can check one against the other.
#ifndef LIB_SOLVER_GAMES_TUNED_GAME_H
#define LIB_SOLVER_GAMES_TUNED_GAME_H

#include "lib/solver/sorted_view.h"

// Up to this many values, scalar code is faster than vectors. For a case of one value, scalar code
// takes half the time.
enum { MAX_TINY_CASE = 4 };

// Returns the heap sum that `copies` copies of one value contribute. The first copy has the given
// rank. `previous` is the value before that copy in ascending order, or 0 if there is none.
typedef heap_sum sum_of_copies_function(uint64_t value, size_t copies, size_t rank,
                                        uint64_t previous);

// The solver reports a win in normal play, without sorting, when the sum of the values is odd. So
// in every tuned game, an odd sum must imply that the xor of the heaps is odd.
typedef struct {
    // Two ways to compute the same heap sum: a vector loop of the kernel, and a scalar function.
    reduction_kind reduction;
    sum_of_copies_function *sum_of_copies;

    // Sorts up to MAX_TINY_CASE values, and returns their heap sum. tiny.h builds this function
    // from sum_of_copies().
    heap_sum (*solve_tiny)(const uint64_t *values, size_t n, uint64_t *sorted);

    // Whether bit b of the xor depends only on the values whose ranks are multiples of 2^b.
    bool high_bits_need_few_values;

    // Whether any two different positive values imply a heap of size 2 or more.
    bool two_values_make_a_big_heap;

    // Chooses the same move as enig_best_move(). Returns false if no move is left.
    bool (*best_move)(sorted_view *view, heap_sum sum, enig_convention convention, enig_move *move);
} tuned_game;

extern const tuned_game enig_tuned_rows;
extern const tuned_game enig_tuned_staircase;

// Returns NULL if the tuned solver does not support the game. The caller then uses the reference
// formula in lib/game.
static inline const tuned_game *tuned_game_for(enig_game id) {
    if (id == ENIG_GAME_ENIGMATIC)
        return &enig_tuned_rows;
    if (id == ENIG_GAME_STAIRCASE)
        return &enig_tuned_staircase;
    return NULL;
}

#endif
