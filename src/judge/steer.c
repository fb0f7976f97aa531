#include "judge/steer.h"

#include "base/compiler.h"
#include "game/game.h"

// An array has one full row, since no value is 0, and max - 1 free rows of any length from 0 to n.
static const char *why_no_rows(size_t n, uint64_t max, uint64_t grundy) {
    if (bit_length(grundy) > bit_length(n))
        return "no row is longer than n, so their xor has no more binary digits than n has";
    if (max == 1 && grundy != n)
        return "when every value is 1 there is one row, so the Grundy value is n";
    if (max == 2 && (grundy ^ n) > n)
        return "values up to 2 make two rows, one of n cells and one of at most n";
    return NULL;
}

// The lowest value is a heap if n is odd, and else it uses up at least 1 of the height.
static const char *why_no_stairs(size_t n, uint64_t max, uint64_t grundy) {
    if (grundy > (n % 2 ? max : max - 1))
        return "the heaps cannot add up to that much, and their xor is no more than their sum";
    if (grundy == 0 && n % 2 && (n == 1 || max == 1))
        return "there is just one heap, and it is not empty";
    return NULL;
}

const char *why_unreachable(enig_game game, size_t n, uint64_t max, uint64_t grundy) {
    return (game == ENIG_GAME_STAIRCASE ? why_no_stairs : why_no_rows)(n, max, grundy);
}

static bool has_free_row(const uint64_t *sorted, size_t n, uint64_t max, size_t length) {
    if (length == 0)
        return sorted[n - 1] < max;
    return gap_at(sorted, n - length) > (length == n ? 1 : 0);
}

static void resize_row(uint64_t *sorted, size_t n, size_t from, size_t to) {
    for (size_t rank = MIN(from, to) + 1; rank <= MAX(from, to); rank++)
        sorted[n - rank] += to > from ? 1 : UINT64_MAX;
}

static bool xor_into_a_row(uint64_t *sorted, size_t n, uint64_t max, size_t change) {
    for (size_t length = 0; length <= n; length++) {
        if ((length ^ change) <= n && has_free_row(sorted, n, max, length)) {
            resize_row(sorted, n, length, length ^ change);
            return true;
        }
    }
    return false;
}

// One row can take the change, unless that would always leave it with the top bit of n. Then all
// the free rows agree in that bit; flipping it in one of them lets any other take what remains.
static void steer_rows(uint64_t *sorted, size_t n, uint64_t max, size_t change) {
    if (xor_into_a_row(sorted, n, max, change))
        return;
    size_t top = 1, length = 0;
    while (top <= n / 2)
        top *= 2;
    while (!has_free_row(sorted, n, max, length))
        length++;
    size_t flipped = length >= top ? length - top : top;
    resize_row(sorted, n, length, flipped);
    xor_into_a_row(sorted, n, max, change ^ length ^ flipped);
}

static void steer_stairs(uint64_t *sorted, size_t n, uint64_t change, uint64_t grundy) {
    const nim_game *game = &enig_staircase_game;
    for (size_t i = 0; i < n; i++) {
        enig_move move;
        if (game->resize(sorted, n, i, gap_at(sorted, i) ^ change, &move) && move.low > 0) {
            game->apply(sorted, n, move);
            return;
        }
    }
    // No move does it, so start afresh, with heaps only at the bottom and the top.
    uint64_t bottom = n % 2 ? MAX(grundy, 1) : 0;
    for (size_t i = 0; i < n; i++)
        sorted[i] = MAX(bottom, 1);
    sorted[n - 1] += grundy ^ bottom;
}

bool steer(enig_game game, uint64_t *sorted, size_t n, uint64_t max, uint64_t grundy) {
    if (why_unreachable(game, n, max, grundy))
        return false;
    position at = position_of((game_choice){game, ENIG_NORMAL}, sorted, n);
    uint64_t change = enig_nim_sum(at).grundy ^ grundy;
    if (change != 0 && game == ENIG_GAME_STAIRCASE)
        steer_stairs(sorted, n, change, grundy);
    else if (change != 0)
        steer_rows(sorted, n, max, (size_t)change);
    return true;
}
