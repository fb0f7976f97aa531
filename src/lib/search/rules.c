// The move generators of the built-in games. They follow the rules as stated and share no code with
// lib/game, so that the search is an independent check of the formula.
#include "lib/base/value_list.h"
#include "lib/search/search.h"

// A visitor receives a move and the position after that move. It returns false to stop the
// enumeration.
typedef bool move_visitor(void *context, enig_move move, const uint64_t *after, size_t n);

// Calls `visit` for every move from `sorted`. `after` is scratch space, and starts as a copy of
// `sorted`.
typedef void move_enumerator(const uint64_t *sorted, uint64_t *after, size_t n, move_visitor *visit,
                             void *context);

// The move "l r k" lowers every value from the first l up to the k-th r. It is enough to try the l
// and r that occur in the array, with k >= 1: every other legal move has the same effect as one of
// these moves.
static void enumerate_enigmatic_moves(const uint64_t *sorted, uint64_t *after, size_t n,
                                      move_visitor *visit, void *context) {
    for (size_t first = 0; first < n; first++) {
        uint64_t left_neighbour = first > 0 ? sorted[first - 1] : 0;
        if (sorted[first] == left_neighbour)
            continue;
        enig_move move = {.low = sorted[first], .high = sorted[first], .count = 0};
        for (size_t last = first; last < n; last++) {
            move.count = sorted[last] == move.high ? move.count + 1 : 1;
            move.high = sorted[last];
            after[last]--;
            if (!visit(context, move, after, n))
                return;
        }
        memcpy(after, sorted, n * sizeof *after);
    }
}

static void enumerate_staircase_moves(const uint64_t *sorted, uint64_t *after, size_t n,
                                      move_visitor *visit, void *context) {
    for (size_t i = 0; i < n; i++) {
        uint64_t left_neighbour = i > 0 ? sorted[i - 1] : 0;
        while (after[i] > left_neighbour) {
            after[i]--;
            enig_move move = {.low = after[i], .high = sorted[i], .count = 1};
            if (!visit(context, move, after, n))
                return;
        }
        after[i] = sorted[i];
    }
}

// Returns false if memory runs out.
static bool visit_moves(move_enumerator *enumerate, const uint64_t *sorted, size_t n,
                        move_visitor *visit, void *context) {
    value_list after = {0};
    if (!list_assign(&after, sorted, n))
        return false;
    enumerate(sorted, after.values, n, visit, context);
    free(after.values);
    return true;
}

// ---- The public move generators

static bool offer_position(void *search, enig_move move, const uint64_t *after, size_t n) {
    (void)move;
    return enig_search_offer(search, after, n);
}

// Wraps a move_enumerator as an enig_move_generator. Callers of enig_rules() pass no context, so
// each game needs a function of its own.
#define DEFINE_GENERATOR(name, enumerate)                                                          \
    static void name(enig_search *search, const uint64_t *sorted, size_t n, void *context) {       \
        (void)context;                                                                             \
        if (!visit_moves(enumerate, sorted, n, offer_position, search))                            \
            enig_search_fail(search, ENIG_OUT_OF_MEMORY);                                          \
    }

DEFINE_GENERATOR(generate_enigmatic_moves, enumerate_enigmatic_moves)
DEFINE_GENERATOR(generate_staircase_moves, enumerate_staircase_moves)

static const struct {
    enig_move_generator *generate;
    move_enumerator *enumerate;
} games[] = {[ENIG_GAME_ENIGMATIC] = {generate_enigmatic_moves, enumerate_enigmatic_moves},
             [ENIG_GAME_STAIRCASE] = {generate_staircase_moves, enumerate_staircase_moves}};

enig_move_generator *enig_rules(enig_game game) {
    return (size_t)game < sizeof games / sizeof *games ? games[game].generate : NULL;
}

// ---- Winning moves by search

typedef struct {
    enig_search *search;
    enig_convention convention;
    enig_move *moves;
    size_t capacity;
    size_t total; // may exceed `capacity`
    enig_status status;
} move_collector;

static bool collect_if_winning(void *context, enig_move move, const uint64_t *after, size_t n) {
    move_collector *self = context;
    bool opponent_wins = true;
    self->status = enig_search_wins(self->search, self->convention, after, n, &opponent_wins);
    if (!opponent_wins) {
        if (self->total < self->capacity)
            self->moves[self->total] = move;
        self->total++;
    }
    return self->status == ENIG_OK;
}

enig_status enig_search_winning_moves(enig_search *search, enig_game game,
                                      enig_convention convention, const uint64_t *sorted, size_t n,
                                      enig_move *moves, size_t capacity, size_t *total) {
    move_collector collector = {
        .search = search, .convention = convention, .moves = moves, .capacity = capacity};

    // Solve the position itself first. That solves all its successors within a single budget.
    // Otherwise the query for each move would get a fresh budget.
    bool wins;
    collector.status = enig_search_wins(search, convention, sorted, n, &wins);
    if (collector.status == ENIG_OK &&
        !visit_moves(games[game].enumerate, sorted, n, collect_if_winning, &collector))
        return ENIG_OUT_OF_MEMORY;
    *total = collector.total;
    return collector.status;
}
