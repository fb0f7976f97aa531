// The moves of both games, straight from their statements.
#include "lib/base/value_list.h"
#include "lib/search/search.h"

// Sees a move and the position it leaves. Returns false to see no more.
typedef bool move_visitor(void *context, enig_move move, const uint64_t *after, size_t n);

// `after` starts as a copy of `sorted`.
typedef void move_lister(const uint64_t *sorted, uint64_t *after, size_t n, move_visitor *visit,
                         void *context);

// "l r k" lowers every value from l up, as far as the k-th value equal to r. An l or r that does
// not occur, or a k of 0, only spells one of these moves differently.
static void list_enigmatic_moves(const uint64_t *sorted, uint64_t *after, size_t n,
                                 move_visitor *visit, void *context) {
    for (size_t first = 0; first < n; first++) {
        if (sorted[first] == (first > 0 ? sorted[first - 1] : 0))
            continue;
        enig_move move = {sorted[first], sorted[first], 0};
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

static void list_staircase_moves(const uint64_t *sorted, uint64_t *after, size_t n,
                                 move_visitor *visit, void *context) {
    for (size_t i = 0; i < n; i++) {
        while (after[i] > (i > 0 ? sorted[i - 1] : 0)) {
            after[i]--;
            if (!visit(context, (enig_move){after[i], sorted[i], 1}, after, n))
                return;
        }
        after[i] = sorted[i];
    }
}

// False when memory runs out.
static bool visit_moves(move_lister *list, const uint64_t *sorted, size_t n, move_visitor *visit,
                        void *context) {
    value_list after = {0};
    if (!list_assign(&after, sorted, n))
        return false;
    list(sorted, after.values, n, visit, context);
    free(after.values);
    return true;
}

static bool offer(void *search, enig_move move, const uint64_t *after, size_t n) {
    (void)move;
    return enig_search_offer(search, after, n);
}

#define DEFINE_RULES(name, list)                                                                   \
    static void name(enig_search *search, const uint64_t *sorted, size_t n, void *context) {       \
        (void)context;                                                                             \
        if (!visit_moves(list, sorted, n, offer, search))                                          \
            enig_search_fail(search, ENIG_OUT_OF_MEMORY);                                          \
    }

DEFINE_RULES(enigmatic_rules, list_enigmatic_moves)
DEFINE_RULES(staircase_rules, list_staircase_moves)

static const struct {
    enig_move_generator *rules;
    move_lister *list;
} games[] = {[ENIG_GAME_ENIGMATIC] = {enigmatic_rules, list_enigmatic_moves},
             [ENIG_GAME_STAIRCASE] = {staircase_rules, list_staircase_moves}};

enig_move_generator *enig_rules(enig_game game) {
    return (size_t)game < sizeof games / sizeof *games ? games[game].rules : NULL;
}

typedef struct {
    enig_search *search;
    enig_convention convention;
    enig_move *moves;
    size_t capacity, total;
    enig_status status;
} trial;

static bool try_move(void *context, enig_move move, const uint64_t *after, size_t n) {
    trial *self = context;
    bool other_wins = true;
    self->status = enig_search_wins(self->search, self->convention, after, n, &other_wins);
    if (!other_wins && self->total++ < self->capacity)
        self->moves[self->total - 1] = move;
    return self->status == ENIG_OK;
}

enig_status enig_search_winning_moves(enig_search *search, enig_game game,
                                      enig_convention convention, const uint64_t *sorted, size_t n,
                                      enig_move *moves, size_t capacity, size_t *total) {
    // Searching the position itself first puts all of its moves under one budget.
    bool wins;
    trial self = {search, convention, moves, capacity, 0, ENIG_OK};
    self.status = enig_search_wins(search, convention, sorted, n, &wins);
    if (self.status == ENIG_OK && !visit_moves(games[game].list, sorted, n, try_move, &self))
        return ENIG_OUT_OF_MEMORY;
    *total = self.total;
    return self.status;
}
