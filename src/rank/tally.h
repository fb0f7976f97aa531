// The tuned solver of the Enigmatic game. It takes the values as they come, deals them into piles
// by size if it must, and never sorts them all. docs/performance.md has the picture.
#ifndef RANK_TALLY_H
#define RANK_TALLY_H

#include "enigmatic.h"

typedef enum {
    WANT_GRUNDY,
    WANT_NORMAL_WINNER, // the answer is 1 if the player to move wins, else 0
    WANT_MISERE_WINNER
} tally_goal;

typedef struct tally tally;

// For any number of cases, one after another. NULL when memory runs out.
tally *enig_tally_new(unsigned threads);
void enig_tally_free(tally *self);

// Starts a case. `expected` only tunes the work: memory follows the values that are really added.
// Returns how many threads are worth using on it, or 0 when memory runs out.
unsigned enig_tally_begin(tally *self, uint64_t expected);

// Threads may add at the same time, each under its own `member` number. False when memory runs out.
bool enig_tally_add(tally *self, unsigned member, const uint64_t *values, size_t count);

// False when memory runs out.
bool enig_tally_finish(tally *self, tally_goal goal, uint64_t *answer);

// All three steps, for values that are already in one array, which is never NULL.
bool enig_tally_array(tally *self, const uint64_t *values, size_t n, tally_goal goal,
                      uint64_t *answer);

static inline tally_goal winner_goal(enig_convention convention) {
    return convention == ENIG_MISERE ? WANT_MISERE_WINNER : WANT_NORMAL_WINNER;
}

#endif
