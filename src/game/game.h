// Every game here is Nim in disguise. A game's own file says which heaps a position has and how a
// move resizes one, and nim.h does the rest. Nothing in this folder allocates or needs libc, so
// that it also builds as WebAssembly.
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "enigmatic.h"
#include "text/phrase.h"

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

// A rectangle of cells. Heights count from 1.
typedef struct {
    size_t left, right;
    uint64_t bottom, top;
} cell_block;

// One of the numbers that a move is written with.
typedef struct {
    const char *name;
    size_t offset; // in an enig_move
} move_field;

enum { MOST_MOVE_FIELDS = 3 };

typedef struct {
    const char *malformed, *lacks_values;                 // why a move is refused
    const char *typing;                                   // how to write one
    const char *heaps_drawn, *heaps_listed;   // for the terminal
    const char *title, *pointing, *heaps, *proof, *aside; // for the page
} game_words;

struct nim_game {
    enig_game id;
    const char *name;

    // ---- The theorem

    // The heaps that belong to a column.
    heap (*heaps_at)(const position *at, size_t column);
    // The cut that gives one of those heaps another size, or NO_CUT.
    cut (*resize)(const position *at, size_t column, uint64_t size);

    // ---- Moves

    uint64_t (*longest_cut)(const position *at, size_t column);
    enig_move (*move_of)(const position *at, cut made);
    // These two take the values in any order. `apply` needs a move that `check` accepts.
    enig_status (*check)(const uint64_t *values, size_t n, enig_move move);
    void (*apply)(uint64_t *values, size_t n, enig_move move);

    // ---- The picture

    bool (*is_in_heap)(const position *at, size_t column, uint64_t height);
    // The cut whose last cell this is, or NO_CUT.
    cut (*cut_ending_at)(const position *at, size_t column, uint64_t height);
    // Where several equal heaps would serve, `height` says which to show; 0 is the highest.
    cell_block (*cells_of)(const position *at, cut made, uint64_t height);

    // ---- Steering, since chance will not give a position a chosen Grundy value

    // NULL if some n values from 1 to `max` have that value.
    const char *(*why_unreachable)(size_t n, uint64_t max, uint64_t grundy);
    // Changes the Grundy value from `now` to `wanted`. The values stay ascending, from 1 to `max`.
    void (*steer)(uint64_t *sorted, size_t n, uint64_t max, uint64_t now, uint64_t wanted);
    // Would that leave nearly all values as they are, apart from the `ballast` largest?
    bool (*steering_is_gentle)(uint64_t now, uint64_t wanted, size_t ballast);

    // ---- Words

    size_t field_count; // 2 or 3. A `count` that is not among the fields is 1
    move_field fields[MOST_MOVE_FIELDS];
    phrase (*describe_move)(enig_move move);
    phrase (*describe_start)(const position *at, size_t column); // of a cut
    phrase (*describe_resize)(uint64_t from, uint64_t to);       // of a heap
    game_words words;
};

enum { MOST_GAMES = 8 };

extern const nim_game *const enig_games[MOST_GAMES + 1]; // by id, and then NULL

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

static inline heap heap_at(const position *at, size_t column) {
    return at->game->heaps_at(at, column);
}

#endif
