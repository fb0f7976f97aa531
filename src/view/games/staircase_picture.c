// The staircase game's part of the picture: which cells are in heaps, and which cells a move takes.
#include "lib/game/staircase/theorem.h"
#include "view/games/game_view.h"

// In every other column, the cells that rise above the left neighbour form a heap.
static bool is_in_heap(const position *pos, size_t column, uint64_t height) {
    return enig_staircase_heaps_at(pos, column).copies > 0 && height > value_left_of(pos, column);
}

// Only a cell with nothing to its left can be chosen. The move takes it and all the cells above it.
static cut cut_ending_at(const position *pos, size_t column, uint64_t height) {
    if (height <= value_left_of(pos, column))
        return NO_CUT;
    return (cut){.column = column, .cells = pos->sorted[column] - height + 1};
}

// A cut in this game always takes the top of one column, so there is no row to choose.
static cell_block cells_of(const position *pos, cut move, uint64_t height) {
    (void)height;
    uint64_t top = pos->sorted[move.column];
    return (cell_block){
        .left = move.column, .right = move.column, .bottom = top - move.cells + 1, .top = top};
}

const game_picture staircase_picture = {is_in_heap, cut_ending_at, cells_of};
