// Both games are Nim in disguise. A game says which heaps a position has and how a move resizes
// one; nim.c does the rest. Nothing in this folder allocates or needs libc, so that it also builds
// as WebAssembly.
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "enigmatic.h"

// `copies` Nim heaps of one size; possibly none.
typedef struct {
    uint64_t size, copies;
} heap;

// Equal heaps cancel in pairs.
static inline uint64_t heap_xor(heap of) {
    return of.size * (of.copies % 2);
}

typedef struct {
    // The heaps that belong to sorted[i].
    heap (*heap_at)(const uint64_t *sorted, size_t n, size_t i);
    // The move that gives one of those heaps a new size. False if there is no such move.
    bool (*resize)(const uint64_t *sorted, size_t n, size_t i, uint64_t size, enig_move *move);
    // These two take the values in any order. `apply` needs a move that `check` accepts.
    enig_status (*check)(const uint64_t *values, size_t n, enig_move move);
    void (*apply)(uint64_t *values, size_t n, enig_move move);
} nim_game;

extern const nim_game enig_rows_game, enig_staircase_game;

typedef struct {
    enig_game game;
    enig_convention convention;
} game_choice;

typedef struct {
    const nim_game *game;
    enig_convention convention;
    const uint64_t *sorted; // ascending
    size_t n;
} position;

typedef struct {
    uint64_t grundy;    // the xor of all heaps
    uint64_t big_heaps; // how many hold 2 or more
} nim_sum;

// NULL for an unknown game.
const nim_game *enig_nim_game(enig_game game);

nim_sum enig_nim_sum(position at);
bool enig_nim_wins(nim_sum sum, enig_convention convention);

// The winning move on the heaps of sorted[i], if there is one. There is never a second.
bool enig_nim_winning_move(position at, nim_sum sum, size_t i, enig_move *move);

// Writes the first `capacity` winning moves, and returns how many there are in all.
size_t enig_nim_winning_moves(position at, enig_move *moves, size_t capacity);

// A perfect player's move: a winning one, or else a small one. False if the game is over.
bool enig_nim_best_move(position at, enig_move *move);

// Ascending, in place, in linear time.
void enig_sort(uint64_t *values, size_t n);

// The step up to sorted[i] from its left neighbour, or from 0.
static inline uint64_t gap_at(const uint64_t *sorted, size_t i) {
    return sorted[i] - (i > 0 ? sorted[i - 1] : 0);
}

static inline heap heap_at(position at, size_t i) {
    return at.game->heap_at(at.sorted, at.n, i);
}

static inline position position_of(game_choice rules, const uint64_t *sorted, size_t n) {
    return (position){enig_nim_game(rules.game), rules.convention, sorted, n};
}

static inline bool position_wins(position at) {
    return enig_nim_wins(enig_nim_sum(at), at.convention);
}

#endif
