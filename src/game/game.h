// Every game here is Nim in disguise. A descriptor says which heaps a position has, which cells a
// move may take, and how to speak of them; nim.c does the rest. Nothing in this folder allocates or
// needs libc, so that it also builds as WebAssembly.
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "enigmatic.h"
#include "game/fold.h"
#include "text/phrase.h"
#include "text/token.h"

typedef struct nim_game nim_game;

typedef struct {
    const nim_game *game;
    enig_convention convention;
} game_rules;

// The values ascend, and value i is drawn as column i.
typedef struct {
    const nim_game *game;
    enig_convention convention;
    const uint64_t *sorted;
    size_t n;
    // Where `sorted` is NULL, one of these stands in for it.
    const uint32_t *narrow;
    uint64_t (*fetch)(void *source, size_t i);
    void *source;
} position;

// A move as the picture has it: it takes some cells, starting from the top of a column.
typedef struct {
    size_t column;
    uint64_t cells;
} cut;

struct nim_game {
    enig_game id;
    const char *name;

    // The heaps of a value, which has rank 1 if it is the largest, and has `below` as its left
    // neighbour, or 0. Among equal values, what they add to a nim_sum must not depend on the rank.
    // Their xor must be odd when the sum of the values is.
    heap (*heaps)(uint64_t rank, uint64_t value, uint64_t below);
    const fold_table *folds; // DEFINE_FOLDS of `heaps`
    bool heaps_are_rows; // and a cut runs along one. Otherwise both run down from a column's top
    bool heaps_can_grow; // by a cut in the column to their left

    uint64_t (*longest_cut)(const position *at, size_t column);
    void (*move_of)(const position *at, cut made, enig_move *move);
    // These two take the values in any order. `apply` needs a move that `check` accepts.
    enig_status (*check)(const uint64_t *values, size_t n, enig_move move);
    void (*apply)(uint64_t *values, size_t n, enig_move move);

    // Chance will not give a position a chosen Grundy value: see enig_steer().
    const char *(*why_unreachable)(size_t n, uint64_t max, uint64_t grundy);
    void (*steer)(uint64_t *sorted, size_t n, uint64_t max, uint64_t change, uint64_t grundy);

    // The two or three numbers that a move is written with. A `count` that is not among them is 1.
    size_t field_count;
    struct {
        const char *name;
        size_t offset; // in an enig_move
    } fields[3];
    phrase (*describe)(enig_move move);

    struct {
        const char *malformed, *lacks_values;                 // why a move is refused
        const char *typing;                                   // how to write one
        const char *heaps_are, *heaps_drawn, *heaps_listed;   // for the terminal
        const char *title, *pointing, *heaps, *proof, *aside; // for the page
    } words;
};

enum { MOST_GAMES = 8 };

extern const nim_game *const enig_games[MOST_GAMES + 1]; // by id, and then NULL

// NULL for an unknown game.
const nim_game *enig_nim_game(enig_game id);

// ---- nim.c

nim_sum enig_nim_sum(position at);

// The first winning move on the heaps of column *column or a later one, which *column becomes.
bool enig_nim_next_winning_cut(const position *at, nim_sum sum, size_t *column, cut *found);

// Writes the first `capacity` winning moves, and returns how many there are in all.
size_t enig_nim_winning_moves(position at, enig_move *moves, size_t capacity);

// A perfect player's move: the first winning one, of which none lies left of column `from`, or else
// a small one. False if the game is over.
bool enig_nim_best_cut(const position *at, const nim_sum *sum, size_t from, cut *found);

// The cut that gives one of a column's heaps a new size. False if there is none.
bool enig_nim_resize(const position *at, size_t column, uint64_t size, cut *found);

// Gives an ascending array of n > 0 values from 1 to `max` a Grundy value, and keeps it so. False,
// with the array untouched, if no such array has it.
bool enig_steer(const nim_game *game, uint64_t *sorted, size_t n, uint64_t max, uint64_t grundy);

// ---- moves.c

// Returns the end of the text, which gets no terminator.
char *enig_write_move(const nim_game *game, const enig_move *move, char out[ENIG_MOVE_TEXT_SIZE]);
bool enig_read_move(const nim_game *game, span text, enig_move *move);

// ---- sort.c

// Ascending, in place, in linear time.
void enig_sort(uint64_t *values, size_t n);

// ----

static inline position position_of(game_rules rules, const uint64_t *sorted, size_t n) {
    return (position){rules.game, rules.convention, sorted, .n = n};
}

static inline uint64_t value_at(const position *at, size_t i) {
    if (UNLIKELY(at->fetch != NULL))
        return at->fetch(at->source, i);
    return at->narrow ? at->narrow[i] : at->sorted[i];
}

static inline uint64_t value_left_of(const position *at, size_t i) {
    return i > 0 ? value_at(at, i - 1) : 0;
}

static inline uint64_t gap_at(const position *at, size_t i) {
    uint64_t below = value_left_of(at, i);
    return value_at(at, i) - below;
}

static inline heap heap_at(const position *at, size_t i) {
    uint64_t below = value_left_of(at, i);
    return at->game->heaps(at->n - i, value_at(at, i), below);
}

// How many columns equal to column i lie next to it, on its left or on its right. The steps double
// and then halve, so that it looks no further than it must.
static inline size_t equals_beside(const position *at, size_t i, bool left) {
    size_t found = 0, most = left ? i : at->n - 1 - i, step = 1;
    size_t inner = most > 0;
    FORGET(inner); // in a small case, a branch on it would be a coin toss
    uint64_t value = value_at(at, i);
    if (value_at(at, left ? i - inner : i + inner) != value + !inner)
        return 0;
    for (bool growing = true; step > 0; step = growing ? 2 * step : step / 2) {
        size_t far = found + step;
        bool equal = far <= most && value_at(at, left ? i - far : i + far) == value;
        found = equal ? far : found;
        growing &= equal;
    }
    return found;
}

// Misère play differs only once every heap is 0 or 1.
static inline uint64_t grundy_under(enig_convention convention, nim_sum sum) {
    return sum.grundy ^ (convention == ENIG_MISERE && sum.big_heaps == 0);
}

static inline bool position_wins(position at) {
    return grundy_under(at.convention, enig_nim_sum(at)) != 0;
}

// False if there is none.
static inline bool first_winning_move(position at, enig_move *move) {
    cut found;
    if (!enig_nim_next_winning_cut(&at, enig_nim_sum(at), &(size_t){0}, &found))
        return false;
    at.game->move_of(&at, found, move);
    return true;
}

static inline uint64_t move_field(const nim_game *game, const enig_move *move, size_t field) {
    return *(const uint64_t *)(const void *)((const char *)move + game->fields[field].offset);
}

#endif
