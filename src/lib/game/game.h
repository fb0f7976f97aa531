// Every game here is Nim in disguise. A game's theorem.c says which heaps a position has and how a
// move resizes one, and nim.h does the rest. This is all that the library knows of a game, and
// parts.h has what the program adds. Nothing in this folder allocates or needs libc, so that it
// also builds as WebAssembly.
//
// The contract, to which tests/unit/contract_test.c holds every game:
//
//   - A move lowers some values and raises none. The game ends just when all are 0.
//   - The moves are the cuts, of 1 to longest_cut() cells from each column. A cut takes that many.
//   - Each move changes the size of exactly one heap, and any heap can be made any smaller size.
//   - A position whose only move takes one cell leads only to others like it, or to the end.
#ifndef LIB_GAME_GAME_H
#define LIB_GAME_GAME_H

#include "enigmatic.h"
#include "lib/base/compiler.h"

typedef struct nim_game nim_game;

typedef struct {
    const nim_game *game;
    enig_convention convention;
} game_rules;

// The values ascend. Value i is drawn as column i: a stack of that many cells.
typedef struct {
    const nim_game *game;
    enig_convention convention;
    const uint64_t *sorted;
    size_t n;
} position;

// `copies` Nim heaps of one size; possibly none.
typedef struct {
    uint64_t size;
    uint64_t copies;
} heap;

// A move as the picture has it: it takes some cells, starting from the top of a column.
typedef struct {
    size_t column;
    uint64_t cells;
} cut;

#define NO_CUT ((cut){.cells = 0})

// One of the numbers that a move is written with.
typedef struct {
    const char *name;
    size_t offset; // in an enig_move
} move_field;

enum { MAX_MOVE_FIELDS = 3 };

struct nim_game {
    enig_game id;
    const char *name;

    // ---- theorem.c

    // The heaps that belong to a column.
    heap (*heaps_at)(const position *at, size_t column);
    // The cut that gives one of those heaps another size, or NO_CUT.
    cut (*resize)(const position *at, size_t column, uint64_t size);

    // ---- moves.c

    uint64_t (*longest_cut)(const position *at, size_t column);
    enig_move (*move_of)(const position *at, cut made);
    // These two take the values in any order. `apply` needs a move that `check` accepts. It
    // may leave an ascending array in any order.
    enig_status (*check)(const uint64_t *values, size_t n, enig_move move);
    void (*apply)(uint64_t *values, size_t n, enig_move move);

    size_t field_count; // 2 or 3. A `count` that is not among the fields is 1
    move_field fields[MAX_MOVE_FIELDS];
};

enum { MAX_GAMES = 8 };

extern const nim_game *const enig_games[MAX_GAMES + 1]; // by id, and then NULL

// NULL for an unknown game.
const nim_game *enig_nim_game(enig_game id);

static inline position position_of(game_rules rules, const uint64_t *sorted, size_t n) {
    return (position){rules.game, rules.convention, sorted, n};
}

// The floor, 0, is the left neighbour of the first column.
static inline uint64_t value_left_of(const position *at, size_t column) {
    return column > 0 ? at->sorted[column - 1] : 0;
}

static inline uint64_t gap_at(const position *at, size_t column) {
    return at->sorted[column] - value_left_of(at, column);
}

static inline uint64_t largest_value(const position *at) {
    return value_left_of(at, at->n);
}

static inline bool game_is_over(const position *at) {
    return largest_value(at) == 0;
}

// The first column of that value or more, or at->n.
static inline size_t first_column_of(const position *at, uint64_t value) {
    size_t low = 0;
    size_t high = at->n;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (at->sorted[middle] < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline heap heap_at(const position *at, size_t column) {
    return at->game->heaps_at(at, column);
}

#endif
