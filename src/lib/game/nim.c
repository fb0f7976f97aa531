// The plain formula. Exhaustive search checks this file, and this file checks the tuned solver.
#include "lib/game/nim.h"

void enig_nim_add(nim_sum *sum, heap more) {
    if (more.copies % 2 == 1) // equal heaps cancel in pairs
        sum->grundy ^= more.size;
    if (more.size > 1)
        sum->big_heaps += more.copies;
}

nim_sum enig_nim_sum(const position *at) {
    nim_sum sum = {0};
    for (size_t column = 0; column < at->n; column++)
        enig_nim_add(&sum, heap_at(at, column));
    return sum;
}

// Misère play differs only once every heap is 0 or 1.
static uint64_t grundy_of(enig_convention convention, nim_sum sum) {
    if (convention == ENIG_MISERE && sum.big_heaps == 0)
        return sum.grundy ^ 1;
    return sum.grundy;
}

uint64_t enig_nim_grundy(const position *at) {
    return grundy_of(at->convention, enig_nim_sum(at));
}

// It is the size that cancels the other heaps.
uint64_t enig_nim_losing_size(enig_convention convention, nim_sum sum, uint64_t size) {
    nim_sum others = sum;
    others.grundy ^= size;
    if (size > 1)
        others.big_heaps--;
    return grundy_of(convention, others);
}

cut enig_nim_winning_cut(const position *at, nim_sum sum, size_t column) {
    heap here = heap_at(at, column);
    if (here.copies == 0)
        return NO_CUT;
    return at->game->resize(at, column, enig_nim_losing_size(at->convention, sum, here.size));
}

size_t enig_nim_winning_column(const position *at) {
    nim_sum sum = enig_nim_sum(at);
    size_t column = 0;
    while (column < at->n && enig_nim_winning_cut(at, sum, column).cells == 0)
        column++;
    return column;
}

size_t enig_nim_winning_moves(const position *at, enig_move *moves, size_t capacity) {
    nim_sum sum = enig_nim_sum(at);
    size_t total = 0;
    for (size_t column = 0; column < at->n; column++) {
        cut winning = enig_nim_winning_cut(at, sum, column);
        if (winning.cells == 0)
            continue;
        if (total < capacity)
            moves[total] = at->game->move_of(at, winning);
        total++;
    }
    return total;
}

// Changing a heap by one leaves the other player the most room to err.
static cut smallest_cut(const position *at) {
    for (size_t column = 0; column < at->n; column++) {
        heap here = heap_at(at, column);
        if (here.copies == 0)
            continue;
        cut small = at->game->resize(at, column, here.size > 0 ? here.size - 1 : 1);
        if (small.cells > 0)
            return small;
    }
    return NO_CUT;
}

cut enig_nim_best_cut(const position *at) {
    size_t column = enig_nim_winning_column(at);
    if (column == at->n)
        return smallest_cut(at);
    return enig_nim_winning_cut(at, enig_nim_sum(at), column);
}
