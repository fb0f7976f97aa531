// Enigmatic: a solver for the Enigmatic game and the staircase game.
//
// A position is an array of n values in any order; `values` may be NULL when n is 0. Only
// enig_apply_move() writes to that array. Results are written only on ENIG_OK. The library never
// prints or exits, and any function may run in several threads at once on different objects.
#ifndef ENIGMATIC_H
#define ENIGMATIC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ENIG_VERSION "1.3.0"
#define ENIG_VERSION_MAJOR 1
#define ENIG_VERSION_MINOR 3
#define ENIG_VERSION_PATCH 0

#ifndef ENIG_API
#define ENIG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Later versions may add statuses: treat any that you do not know as a failure.
typedef enum enig_status {
    ENIG_OK = 0,
    ENIG_BAD_ARGUMENT = 1, // a NULL pointer, or an unknown game or convention
    ENIG_OUT_OF_MEMORY = 2,
    ENIG_OVER_BUDGET = 3,  // the position is too large to search
    ENIG_ENDLESS_GAME = 4, // a move generator led back to a position still in play
    ENIG_MOVE_MALFORMED = 5,
    ENIG_MOVE_LACKS_VALUES = 6,
    ENIG_MOVE_LOWERS_NOTHING = 7,
    ENIG_MOVE_BLOCKED = 8,
    ENIG_MOVE_UNREADABLE = 9,
    ENIG_NO_MOVE = 10,     // the game is over
    ENIG_RULES_FAILED = 11 // for a move generator to give to enig_search_fail()
} enig_status;

typedef enum enig_game {
    // Pick 1 <= l <= r. Every value in [l, r-1] and any k of the values equal to r go down by one.
    ENIG_GAME_ENIGMATIC = 0,
    // Sort the array. One value goes down by any amount, but not below its left neighbour, or 0.
    ENIG_GAME_STAIRCASE = 1
} enig_game;

typedef enum enig_convention {
    ENIG_NORMAL = 0, // who cannot move loses
    ENIG_MISERE = 1  // who cannot move wins
} enig_convention;

// Enigmatic game: the move "l r k" is {l, r, k}. Staircase game: "from to" is {to, from, 1}.
typedef struct enig_move {
    uint64_t low, high, count;
} enig_move;

// The ENIG_VERSION of the library that is linked.
ENIG_API const char *enig_version(void);

// A short phrase for any status. Never NULL.
ENIG_API const char *enig_status_text(enig_status status);

// ---- Solving

// Does the player to move win? `threads` is the most threads to use, the caller's included, so 0
// and 1 start none. O(n) time. It keeps 4 bytes for each value below 2^32 and 8 for each other,
// and past 2,048 values takes a few MiB for each thread. docs/library.md has the overhead.
ENIG_API enig_status enig_wins(enig_game game, enig_convention convention, const uint64_t *values,
                               size_t n, unsigned threads, bool *wins);

// The Grundy value in normal play. Threads and cost as for enig_wins().
ENIG_API enig_status enig_grundy(enig_game game, const uint64_t *values, size_t n, unsigned threads,
                                 uint64_t *grundy);

// The Grundy value in misère play: the least value that no move reaches, or 1 if there is no move.
ENIG_API enig_status enig_misere_grundy(enig_game game, const uint64_t *values, size_t n,
                                        unsigned threads, uint64_t *grundy);

// A perfect player's move: the first winning one or, in a lost position, one that takes a single
// cell. ENIG_NO_MOVE if the game is over. Threads and cost as for enig_wins().
ENIG_API enig_status enig_best_move(enig_game game, enig_convention convention,
                                    const uint64_t *values, size_t n, unsigned threads,
                                    enig_move *move);

// Counts the winning moves into *total (at most n) and writes the first `capacity` of them, lowest
// values first. `moves` may be NULL when capacity is 0. Moves of the Enigmatic game are canonical:
// l and r occur in the array, and k >= 1. O(n log n) time at worst, 8 bytes a value.
ENIG_API enig_status enig_winning_moves(enig_game game, enig_convention convention,
                                        const uint64_t *values, size_t n, enig_move *moves,
                                        size_t capacity, size_t *total);

// ENIG_OK for a legal move in any spelling, or the ENIG_MOVE_ status that says why not. O(n) time.
ENIG_API enig_status enig_check_move(enig_game game, const uint64_t *values, size_t n,
                                     enig_move move);

// Checks a move and, if it is legal, plays it in place. Among equal values the first ones go down,
// so an ascending array stays ascending. O(n) time.
ENIG_API enig_status enig_apply_move(enig_game game, uint64_t *values, size_t n, enig_move move);

#define ENIG_MOVE_TEXT_SIZE 64

// A move as the program writes it, "l r k" or "from to", with a terminator.
ENIG_API enig_status enig_move_to_text(enig_game game, enig_move move,
                                       char text[ENIG_MOVE_TEXT_SIZE]);

// The reverse, with spaces or commas between the numbers; else ENIG_MOVE_UNREADABLE. It does not
// say whether the move is legal.
ENIG_API enig_status enig_move_from_text(enig_game game, const char *text, enig_move *move);

// ---- A solver that takes values in pieces, and keeps its memory from one position to the next

// Add values, ask any questions, then reset it for the next position. For one thread at a time.
// After ENIG_OUT_OF_MEMORY, every call that returns a status gives that one until the reset.
typedef struct enig_solver enig_solver;

// It holds no values yet. `threads` is as for enig_wins().
ENIG_API enig_status enig_solver_new(enig_game game, enig_convention convention, unsigned threads,
                                     enig_solver **solver);

// These two allow NULL.
ENIG_API void enig_solver_reset(enig_solver *solver);
ENIG_API void enig_solver_free(enig_solver *solver);

// Copies values: 4 bytes for each below 2^32, and else 8. ENIG_BAD_ARGUMENT after a question.
ENIG_API enig_status enig_solver_add(enig_solver *solver, const uint64_t *values, size_t n);

// As enig_wins(), enig_grundy() or enig_misere_grundy(), and enig_best_move(). They share their
// work.
ENIG_API enig_status enig_solver_wins(enig_solver *solver, bool *wins);
ENIG_API enig_status enig_solver_grundy(enig_solver *solver, uint64_t *grundy);
ENIG_API enig_status enig_solver_best_move(enig_solver *solver, enig_move *move);

// ---- Exhaustive search, for these games or for rules of your own

// A memo table of solved positions under one set of rules. For one thread at a time.
typedef struct enig_search enig_search;

// The rules of a game: calls enig_search_offer() for each position that one move reaches from
// `sorted`, which is ascending. Repeats do no harm. Of `search` it may also call only
// enig_search_fail().
typedef void enig_move_generator(enig_search *search, const uint64_t *sorted, size_t n,
                                 void *context);

// The literal rules of a built-in game, which need no context. NULL for an unknown game.
ENIG_API enig_move_generator *enig_rules(enig_game game);

// An empty search. `context` is handed to each call of `rules`.
ENIG_API enig_status enig_search_new(enig_move_generator *rules, void *context,
                                     enig_search **search);

// Frees a search. NULL is allowed.
ENIG_API void enig_search_free(enig_search *search);

// Copies a position of any length, in any order. False means that the search has failed, and that
// the generator should return.
ENIG_API bool enig_search_offer(enig_search *search, const uint64_t *values, size_t n);

// Lets a generator give up: the question in hand gets `status`, or ENIG_RULES_FAILED in place of
// ENIG_OK. The first failure stands. Returns false.
ENIG_API bool enig_search_fail(enig_search *search, enig_status status);

// Sets what one question may take: steps, where an offered position of n values takes n + 32, and
// bytes of new positions. As many bytes again are remembered from earlier questions. A 0 means the
// default: 2^27 steps, or 64 MiB.
ENIG_API enig_status enig_search_set_budget(enig_search *search, uint64_t steps, uint64_t bytes);

// Does the player to move win, by playing every game out? Past the budget it returns
// ENIG_OVER_BUDGET. Depth uses no stack.
ENIG_API enig_status enig_search_wins(enig_search *search, enig_convention convention,
                                      const uint64_t *values, size_t n, bool *wins);

// The Grundy value in normal and in misère play, by the same search and within the same budget.
ENIG_API enig_status enig_search_grundy(enig_search *search, const uint64_t *values, size_t n,
                                        uint64_t *grundy);
ENIG_API enig_status enig_search_misere_grundy(enig_search *search, const uint64_t *values,
                                               size_t n, uint64_t *grundy);

#ifdef __cplusplus
}
#endif

#endif
