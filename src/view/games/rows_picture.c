// The Enigmatic game's part of the picture: which cells are in heaps, and which cells a move takes.
#include "view/games/game_view.h"

// Every row is a heap, so every cell is in a heap.
static bool is_in_heap(const position *pos, size_t column, uint64_t height) {
    return height <= pos->sorted[column];
}

// Choosing a cell takes that cell and all the cells to its left.
static cut cut_ending_at(const position *pos, size_t column, uint64_t height) {
    size_t first_column = first_column_at_least(pos, height);
    return (cut){.column = first_column, .cells = column - first_column + 1};
}

static cell_block cells_of(const position *pos, cut move, uint64_t height) {
    uint64_t row = height > 0 ? height : pos->sorted[move.column];
    size_t last_column = move.column + (size_t)move.cells - 1;
    return (cell_block){.left = move.column, .right = last_column, .bottom = row, .top = row};
}

const game_picture rows_picture = {is_in_heap, cut_ending_at, cells_of};
