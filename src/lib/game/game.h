// What the library knows about a game: its positions, its Nim heaps and its moves.
//
// Every game here is equivalent to Nim. A game's theorem.c says which heaps a position has and
// which move resizes a heap. From those two facts, nim.c finds the winner and the winning moves.
// The program needs more for each game: view/games/game_view.h declares its picture and texts, and
// testdata/adjust/adjust.h declares how to give a test case a chosen Grundy value.
//
// The code pictures a position as a bar chart: each value of the sorted array is a "column" of that
// many "cells". A "cut" is a move described by the cells that it removes.
//
// Every game must keep this contract, which tests/unit/lib/contract_test.c checks:
//
//   - A move lowers some values and raises none. The game is over exactly when all values are 0.
//   - The legal moves are the cuts of 1 to max_cut_cells() cells that start at each column.
//   - Each move changes the size of exactly one heap, and any heap can shrink to any smaller size.
//   - If a position has only one move, then so has the next position, unless the game is over.
//
// Nothing in this folder allocates memory or calls libc, so it also builds as WebAssembly.
#ifndef LIB_GAME_GAME_H
#define LIB_GAME_GAME_H

#include "enigmatic.h"
#include "lib/base/compiler.h"

typedef struct nim_game nim_game;

typedef struct {
    const nim_game *game;
    enig_convention convention;
} game_rules;

// An array of n values in ascending order, and the rules that apply to it.
typedef struct {
    const nim_game *game;
    enig_convention convention;
    const uint64_t *sorted;
    size_t n;
} position;

// A group of Nim heaps that all have the same size. `copies` may be 0.
typedef struct {
    uint64_t size;
    uint64_t copies;
} heap;

// A move that removes `cells` cells, starting with the top cell of `column`. The Enigmatic game
// continues to the right with the tops of the next columns. The staircase game continues downwards.
typedef struct {
    size_t column;
    uint64_t cells;
} cut;

// Stands for "no such move". Callers recognise it by `cells == 0`.
#define NO_CUT ((cut){.cells = 0})

// One of the numbers in the text of a move, such as the r of "l r k".
typedef struct {
    const char *name;
    size_t offset; // offsetof() the member of enig_move that stores the number
} move_field;

enum { MAX_MOVE_FIELDS = 3 };

struct nim_game {
    enig_game id;
    const char *name; // the argument of --game

    // ---- Defined in the game's theorem.c

    // Returns the heaps that belong to a column.
    heap (*heaps_at)(const position *pos, size_t column);
    // Returns the cut that changes one of the column's heaps to `new_size`, or NO_CUT.
    cut (*resize_heap)(const position *pos, size_t column, uint64_t new_size);

    // ---- Defined in the game's moves.c

    // Returns the largest number of cells that a cut starting at `column` can remove.
    uint64_t (*max_cut_cells)(const position *pos, size_t column);
    // Converts a legal cut to the public form of a move.
    enig_move (*cut_to_move)(const position *pos, cut legal_cut);
    // Returns ENIG_OK, or the reason why the move is illegal. The values may be in any order.
    enig_status (*check_move)(const uint64_t *values, size_t n, enig_move move);
    // Plays a move that `check_move` accepts. The values need not be sorted, nor stay sorted.
    void (*apply_move)(uint64_t *values, size_t n, enig_move move);

    // The numbers in the text of a move: 2 or 3. If enig_move.count is not among them, it is 1.
    size_t field_count;
    move_field fields[MAX_MOVE_FIELDS];
};

enum { MAX_GAMES = 8 };

// All games, indexed by id. A NULL entry follows the last game.
extern const nim_game *const enig_games[MAX_GAMES + 1];

// Returns NULL for an unknown id.
const nim_game *enig_game_by_id(enig_game id);

static inline position make_position(game_rules rules, const uint64_t *sorted, size_t n) {
    return (position){rules.game, rules.convention, sorted, n};
}

// The first column has no left neighbour, so the value to its left counts as 0.
static inline uint64_t value_left_of(const position *pos, size_t column) {
    return column > 0 ? pos->sorted[column - 1] : 0;
}

// Returns how much taller a column is than its left neighbour.
static inline uint64_t gap_at(const position *pos, size_t column) {
    return pos->sorted[column] - value_left_of(pos, column);
}

// Returns 0 for an empty array.
static inline uint64_t largest_value(const position *pos) {
    return value_left_of(pos, pos->n);
}

static inline bool game_is_over(const position *pos) {
    return largest_value(pos) == 0;
}

// Returns the first column that is at least `value` tall, or pos->n, like std::lower_bound.
static inline size_t first_column_at_least(const position *pos, uint64_t value) {
    size_t low = 0;
    size_t high = pos->n;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (pos->sorted[middle] < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline heap heaps_at_column(const position *pos, size_t column) {
    return pos->game->heaps_at(pos, column);
}

#endif
