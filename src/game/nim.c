// Bouton's theory of Nim, in normal and misère play, on the heaps of any game. This is the plain
// formula: the tuned code is tested against it, and it against exhaustive search.
#include "game/game.h"

nim_sum enig_nim_sum(position at) {
    nim_sum sum = {0, 0, 0};
    for (size_t i = 0; i < at.n; i++)
        add_heaps(&sum, heap_at(&at, i));
    return sum;
}

static inline bool resize(const position *at, size_t column, heap old, uint64_t size, cut *found) {
    bool grows = size > old.size;
    if (old.copies == 0 || size == old.size || (grows && (!at->game->heaps_can_grow || !column)))
        return false;
    *found = grows ? (cut){column - 1, size - old.size} : (cut){column, old.size - size};
    return !grows || found->cells <= at->game->longest_cut(at, found->column);
}

bool enig_nim_resize(const position *at, size_t column, uint64_t size, cut *found) {
    return resize(at, column, heap_at(at, column), size, found);
}

// Whatever the other heaps are, exactly one size of this heap makes the position a lost one.
static uint64_t losing_size(enig_convention convention, nim_sum sum, uint64_t size) {
    nim_sum others = {.grundy = sum.grundy ^ size, .big_heaps = sum.big_heaps - (size > 1)};
    return grundy_under(convention, others);
}

// A row shrinks to its losing size only if its length has the top bit of the Grundy value.
static size_t skip_hopeless_rows(const position *at, nim_sum sum, size_t column) {
    size_t rank = at->n - column;
    if (!at->game->heaps_are_rows)
        return column;
    size_t top = (size_t)1 << (bit_length(sum.grundy | 1) - 1);
    size_t hopeless = ((rank & (top - 1)) + 1) * !(rank & top); // a branch would be a coin toss
    return MIN(column + hopeless, at->n);
}

ALWAYS_INLINE bool next_winning_cut(const position *at, nim_sum sum, size_t *column, cut *found) {
    for (size_t i = *column; (i = skip_hopeless_rows(at, sum, i)) < at->n; i++) {
        size_t inner = i > 0;
        FORGET(inner); // or it becomes a branch
        uint64_t below = value_at(at, i - inner) * inner, value = value_at(at, i);
        heap here = at->game->heaps(at->n - i, value, below);
        bool is_new = value > below || at->game->heaps_can_grow; // else its neighbour's move
        if (is_new && resize(at, i, here, losing_size(at->convention, sum, here.size), found)) {
            *column = i;
            return true;
        }
        if (value == below) // past the second of some equal values, no move is new
            i += equals_beside(at, i, false);
    }
    return false;
}

bool enig_nim_next_winning_cut(const position *at, nim_sum sum, size_t *column, cut *found) {
    return next_winning_cut(at, sum, column, found);
}

size_t enig_nim_winning_moves(position at, enig_move *moves, size_t capacity) {
    nim_sum sum = enig_nim_sum(at);
    size_t total = 0;
    cut found;
    for (size_t column = 0; enig_nim_next_winning_cut(&at, sum, &column, &found); column++)
        if (total++ < capacity)
            at.game->move_of(&at, found, &moves[total - 1]);
    return total;
}

bool enig_nim_best_cut(const position *at, const nim_sum *sum, size_t from, cut *found) {
    if (grundy_under(at->convention, *sum) && next_winning_cut(at, *sum, &from, found))
        return true;
    // Lost: change one heap by one, which leaves the other player the most room to err.
    for (size_t i = 0; i < at->n; i += 1 + (value_at(at, i) ? 0 : equals_beside(at, i, false))) {
        heap here = heap_at(at, i);
        if (resize(at, i, here, here.size > 0 ? here.size - 1 : 1, found))
            return true;
    }
    return false;
}

bool enig_steer(const nim_game *game, uint64_t *sorted, size_t n, uint64_t max, uint64_t grundy) {
    if (game->why_unreachable(n, max, grundy))
        return false;
    uint64_t now = enig_nim_sum(position_of((game_rules){game, ENIG_NORMAL}, sorted, n)).grundy;
    if (now != grundy)
        game->steer(sorted, n, max, now ^ grundy, grundy);
    return true;
}
