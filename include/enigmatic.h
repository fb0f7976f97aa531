// Enigmatic: a solver for two combinatorial games, the Enigmatic game and the staircase game.
// docs/library.md has examples, and docs/proof.md explains the games.
//
// These rules apply to every function:
//
//   - A position is an array of n values in any order. `values` may be NULL if n is 0. Only
//     enig_apply_move() modifies the array.
//   - A function that returns an enig_status stores its results only if it returns ENIG_OK.
//   - The library never prints anything and never exits the process.
//   - Functions may be called from several threads at once, as long as the threads do not share an
//     enig_solver, an enig_search, or an array that is being modified.
#ifndef ENIGMATIC_H
#define ENIGMATIC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ENIG_VERSION "1.5.0"
#define ENIG_VERSION_MAJOR 1
#define ENIG_VERSION_MINOR 5
#define ENIG_VERSION_PATCH 0

// The library's own build defines ENIG_API to export the functions. Users need not define it.
#ifndef ENIG_API
#define ENIG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Later versions may add statuses. Treat every status other than ENIG_OK as a failure.
typedef enum enig_status {
    ENIG_OK = 0,
    ENIG_BAD_ARGUMENT = 1, // A pointer is NULL, an enum is invalid, or a call is out of order.
    ENIG_OUT_OF_MEMORY = 2,
    ENIG_OVER_BUDGET = 3,         // The position is too large for the search's budget.
    ENIG_ENDLESS_GAME = 4,        // A move generator allows a cycle of moves.
    ENIG_MOVE_MALFORMED = 5,      // The move's numbers are out of order or out of range.
    ENIG_MOVE_LACKS_VALUES = 6,   // The array does not contain the values that the move needs.
    ENIG_MOVE_LOWERS_NOTHING = 7, // The move would leave the array unchanged.
    ENIG_MOVE_BLOCKED = 8,        // A staircase move would take a value below its left neighbour.
    ENIG_MOVE_UNREADABLE = 9,     // The text cannot be parsed as a move.
    ENIG_NO_MOVE = 10,            // The game is over.
    ENIG_RULES_FAILED = 11        // A move generator gave up by calling enig_search_fail().
} enig_status;

// In both games, two players take turns to lower values. The game is over when all values are 0.
typedef enum enig_game {
    // The move "l r k", where 1 <= l <= r, subtracts 1 from every value in [l, r - 1] and from k of
    // the values equal to r. At least one value must go down.
    ENIG_GAME_ENIGMATIC = 0,
    // The array is sorted. The move "from to" lowers one value by any amount, but not below its
    // left neighbour, and not below 0.
    ENIG_GAME_STAIRCASE = 1
} enig_game;

typedef enum enig_convention {
    ENIG_NORMAL = 0, // The player who cannot move loses.
    ENIG_MISERE = 1  // The player who cannot move wins.
} enig_convention;

// In the Enigmatic game, the move "l r k" is {.low = l, .high = r, .count = k}.
// In the staircase game, the move "from to" is {.low = to, .high = from, .count = 1}.
typedef struct enig_move {
    uint64_t low, high, count;
} enig_move;

// Returns the ENIG_VERSION of the library that the program is linked with.
ENIG_API const char *enig_version(void);

// Returns a short description of a status. The string is constant, and is never NULL.
ENIG_API const char *enig_status_text(enig_status status);

// ---- Solving a position

// Sets *wins to whether the player to move wins with perfect play.
//
// `threads` is the maximum number of threads to use, including the calling thread. With 0 or 1, no
// thread is started.
//
// Takes O(n) time. Uses 4 bytes for each value below 2^32 and 8 bytes for each larger value, plus a
// few MiB for each thread if n is over 2,048. docs/library.md describes the overhead.
ENIG_API enig_status enig_wins(enig_game game, enig_convention convention, const uint64_t *values,
                               size_t n, unsigned threads, bool *wins);

// Computes the Grundy value in normal play. The player to move wins exactly when it is not 0.
// `threads` and the complexity are the same as for enig_wins().
ENIG_API enig_status enig_grundy(enig_game game, const uint64_t *values, size_t n, unsigned threads,
                                 uint64_t *grundy);

// Like enig_grundy(), but for misère play, where a position without moves has the Grundy value 1.
ENIG_API enig_status enig_misere_grundy(enig_game game, const uint64_t *values, size_t n,
                                        unsigned threads, uint64_t *grundy);

// Finds a perfect player's move. In a winning position, it is the first move that
// enig_winning_moves() lists. In a losing position, it is a move that lowers one value by 1.
// Returns ENIG_NO_MOVE if the game is over. `threads` and the complexity are the same as for
// enig_wins().
ENIG_API enig_status enig_best_move(enig_game game, enig_convention convention,
                                    const uint64_t *values, size_t n, unsigned threads,
                                    enig_move *move);

// Sets *total to the number of winning moves, which is at most n. Stores the first `capacity` of
// them in `moves`, starting with the move on the lowest values. `moves` may be NULL if `capacity`
// is 0. Moves of the Enigmatic game are in canonical form: l and r occur in the array, and k >= 1.
//
// Takes O(n log n) time in the worst case, and 8 bytes for each value.
ENIG_API enig_status enig_winning_moves(enig_game game, enig_convention convention,
                                        const uint64_t *values, size_t n, enig_move *moves,
                                        size_t capacity, size_t *total);

// ---- Moves

// Returns ENIG_OK if the move is legal, whether or not it is in canonical form. For an illegal
// move, returns the ENIG_MOVE_ status that gives the reason. Takes O(n) time.
ENIG_API enig_status enig_check_move(enig_game game, const uint64_t *values, size_t n,
                                     enig_move move);

// Checks a move as enig_check_move() does and, if the move is legal, plays it in place. Among equal
// values, the first ones are lowered, so a sorted array stays sorted. Takes O(n) time.
ENIG_API enig_status enig_apply_move(enig_game game, uint64_t *values, size_t n, enig_move move);

// The size of a buffer that can hold the text of any move, including the terminating NUL.
#define ENIG_MOVE_TEXT_SIZE 64

// Writes a move as the NUL-terminated string "l r k" or "from to".
ENIG_API enig_status enig_move_to_text(enig_game game, enig_move move,
                                       char text[ENIG_MOVE_TEXT_SIZE]);

// Parses "l r k" or "from to", with spaces or commas between the numbers. Returns
// ENIG_MOVE_UNREADABLE if the text is not a move. It does not check that the move is legal.
ENIG_API enig_status enig_move_from_text(enig_game game, const char *text, enig_move *move);

// ---- A reusable solver

// A solver receives a position in pieces, answers queries about it, and reuses its memory for the
// next position. Add the values, run any queries, and then reset the solver.
//
// Only one thread at a time may use a solver. After a call returns ENIG_OUT_OF_MEMORY, every
// enig_solver_add() and every query returns that status until the solver is reset.
typedef struct enig_solver enig_solver;

// Creates a solver with no values. `threads` is the same as for enig_wins().
ENIG_API enig_status enig_solver_new(enig_game game, enig_convention convention, unsigned threads,
                                     enig_solver **solver);

// Removes all values, but keeps the memory for the next position. `solver` may be NULL.
ENIG_API void enig_solver_reset(enig_solver *solver);

// Frees a solver and all its memory. `solver` may be NULL.
ENIG_API void enig_solver_free(enig_solver *solver);

// Copies n more values into the position. Uses 4 bytes for each value below 2^32 and 8 bytes for
// each larger value. Returns ENIG_BAD_ARGUMENT if a query has been run since the last reset.
ENIG_API enig_status enig_solver_add(enig_solver *solver, const uint64_t *values, size_t n);

// The queries. They give the same results as enig_wins(), enig_grundy() and enig_best_move(). For a
// solver created with ENIG_MISERE, enig_solver_grundy() gives the same result as
// enig_misere_grundy(). A query reuses the work of earlier queries about the same position.
ENIG_API enig_status enig_solver_wins(enig_solver *solver, bool *wins);
ENIG_API enig_status enig_solver_grundy(enig_solver *solver, uint64_t *grundy);
ENIG_API enig_status enig_solver_best_move(enig_solver *solver, enig_move *move);

// ---- Exhaustive search, for the built-in games or for your own rules

// A search solves small positions by trying every move, and remembers the positions that it has
// solved. Only one thread at a time may use a search.
typedef struct enig_search enig_search;

// A move generator defines the rules of a game. It receives a position in ascending order, and must
// call enig_search_offer() for each position that one move can reach. It may offer a position more
// than once. The only other function that it may call on `search` is enig_search_fail().
typedef void enig_move_generator(enig_search *search, const uint64_t *sorted, size_t n,
                                 void *context);

// Returns the move generator of a built-in game, or NULL for an unknown game. These generators
// ignore their context.
ENIG_API enig_move_generator *enig_rules(enig_game game);

// Creates a search with the default budget. `context` is passed to every call of `rules`.
ENIG_API enig_status enig_search_new(enig_move_generator *rules, void *context,
                                     enig_search **search);

// Frees a search. `search` may be NULL.
ENIG_API void enig_search_free(enig_search *search);

// For move generators: reports a position that one move can reach. The values are copied. The
// position may have any number of values, in any order. Returns false if the query has failed, in
// which case the generator should return.
ENIG_API bool enig_search_offer(enig_search *search, const uint64_t *values, size_t n);

// For move generators: makes the current query fail with `status`. ENIG_OK is replaced with
// ENIG_RULES_FAILED. If the query has already failed, it keeps its first status. Always returns
// false.
ENIG_API bool enig_search_fail(enig_search *search, enig_status status);

// Sets the limits for each query. Offering a position of n values costs n + 32 steps. `bytes`
// limits the memory for the positions that the query adds. The search also keeps up to `bytes` of
// positions from earlier queries. A limit of 0 selects the default, which is 2^27 steps or 64 MiB.
ENIG_API enig_status enig_search_set_budget(enig_search *search, uint64_t steps, uint64_t bytes);

// Sets *wins to whether the player to move wins with perfect play. Returns ENIG_OVER_BUDGET if the
// query exceeds the budget. The search does not recurse, so a long game cannot overflow the stack.
ENIG_API enig_status enig_search_wins(enig_search *search, enig_convention convention,
                                      const uint64_t *values, size_t n, bool *wins);

// Like enig_search_wins(), but these functions compute the Grundy value, in normal play and in
// misère play.
ENIG_API enig_status enig_search_grundy(enig_search *search, const uint64_t *values, size_t n,
                                        uint64_t *grundy);
ENIG_API enig_status enig_search_misere_grundy(enig_search *search, const uint64_t *values,
                                               size_t n, uint64_t *grundy);

#ifdef __cplusplus
}
#endif

#endif
