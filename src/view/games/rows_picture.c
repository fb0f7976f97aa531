// The cells of the Enigmatic game, and which of them a move takes.
#include "view/games/game_view.h"

static bool is_in_heap(const position *at, size_t column, uint64_t height) {
    return height <= at->sorted[column];
}

// A cell goes with all the cells to its left.
static cut cut_ending_at(const position *at, size_t column, uint64_t height) {
    size_t first = first_column_of(at, height);
    return (cut){first, column - first + 1};
}

static cell_block cells_of(const position *at, cut made, uint64_t height) {
    uint64_t row = height > 0 ? height : at->sorted[made.column];
    size_t last = made.column + (size_t)made.cells - 1;
    return (cell_block){.left = made.column, .right = last, .bottom = row, .top = row};
}

const game_picture rows_picture = {is_in_heap, cut_ending_at, cells_of};
