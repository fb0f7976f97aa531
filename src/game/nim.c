// Bouton's theory of Nim, in normal and misère play, on the heaps of either game. This is the plain
// formula: the tuned code is tested against it, and it against exhaustive search.
#include "game/game.h"

const nim_game *enig_nim_game(enig_game game) {
    switch (game) {
    case ENIG_GAME_ENIGMATIC:
        return &enig_rows_game;
    case ENIG_GAME_STAIRCASE:
        return &enig_staircase_game;
    }
    return NULL;
}

nim_sum enig_nim_sum(position at) {
    nim_sum sum = {0, 0};
    for (size_t i = 0; i < at.n; i++) {
        heap here = heap_at(at, i);
        sum.grundy ^= heap_xor(here);
        sum.big_heaps += here.size > 1 ? here.copies : 0;
    }
    return sum;
}

// Misère play differs only once every heap is 0 or 1, and then the winner is the other player.
bool enig_nim_wins(nim_sum sum, enig_convention convention) {
    bool reversed = convention == ENIG_MISERE && sum.big_heaps == 0;
    return (sum.grundy != 0) != reversed;
}

// Whatever the other heaps are, exactly one size of this heap makes the position a lost one.
bool enig_nim_winning_move(position at, nim_sum sum, size_t i, enig_move *move) {
    heap here = heap_at(at, i);
    uint64_t others = sum.grundy ^ here.size;
    bool others_are_small = sum.big_heaps == (here.size > 1 ? 1 : 0);
    uint64_t size = at.convention == ENIG_MISERE && others_are_small ? others ^ 1 : others;
    return at.game->resize(at.sorted, at.n, i, size, move);
}

size_t enig_nim_winning_moves(position at, enig_move *moves, size_t capacity) {
    nim_sum sum = enig_nim_sum(at);
    size_t total = 0;
    for (size_t i = 0; i < at.n; i++) {
        enig_move move;
        if (enig_nim_winning_move(at, sum, i, &move) && total++ < capacity)
            moves[total - 1] = move;
    }
    return total;
}

bool enig_nim_best_move(position at, enig_move *move) {
    if (enig_nim_winning_moves(at, move, 1) > 0)
        return true;
    // Lost: change one heap by one, which leaves the other player the most room to err.
    for (size_t i = 0; i < at.n; i++) {
        uint64_t size = heap_at(at, i).size;
        if (at.game->resize(at.sorted, at.n, i, size > 0 ? size - 1 : 1, move))
            return true;
    }
    return false;
}
