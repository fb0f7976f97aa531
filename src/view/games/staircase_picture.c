// The cells of the staircase game, and which of them a move takes.
#include "lib/game/staircase/theorem.h"
#include "view/games/game_view.h"

static bool is_in_heap(const position *at, size_t column, uint64_t height) {
    return enig_staircase_heaps_at(at, column).copies > 0 && height > value_left_of(at, column);
}

// A cell that has nothing to its left goes with all the cells above it.
static cut cut_ending_at(const position *at, size_t column, uint64_t height) {
    if (height <= value_left_of(at, column))
        return NO_CUT;
    return (cut){column, at->sorted[column] - height + 1};
}

static cell_block cells_of(const position *at, cut made, uint64_t height) {
    (void)height;
    uint64_t top = at->sorted[made.column];
    return (cell_block){
        .left = made.column, .right = made.column, .bottom = top - made.cells + 1, .top = top};
}

const game_picture staircase_picture = {is_in_heap, cut_ending_at, cells_of};
