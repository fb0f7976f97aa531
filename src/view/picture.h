// The layout of a position's diagram, for the terminal, the SVG and the page alike. A picture is a
// staircase of steps: each is some equal columns, and the equal rows that begin there.
//
//              #
//        # #   #       four values in three steps; with the rows folded, each step is one line
//    #   # #   #
//    3   5 5   8
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "game/game.h"

enum { MOST_STEPS = 24 };

// All 64 bits wide, so that the page reads a step as an array of BigInts.
typedef struct {
    uint64_t first, columns; // its place in the sorted array
    uint64_t value, gap;
    heap heaps;
    uint64_t xor_so_far; // with its own heaps
    uint64_t left_out;   // if not 0, it stands for this many steps, and sums their columns and gaps
    uint64_t x, width, y, height; // in cells as drawn, from the bottom left
} step;

typedef struct {
    uint64_t count, width, height;
    uint64_t columns_folded, rows_folded; // whether equal ones are drawn only once
    step steps[MOST_STEPS];
} picture;

typedef struct {
    size_t columns, rows; // past these, they are folded; `columns` is at most MOST_STEPS
    size_t steps;         // 3 to `columns`; past this and `columns`, the middle ones are left out
} picture_limits;

void picture_lay_out(picture *self, position at, picture_limits limits);

// Does a step begin at sorted[i]? The staircase game has empty heaps inside runs of equal values.
static inline bool begins_step(position at, size_t i) {
    return i == 0 || gap_at(at.sorted, i) > 0 || heap_at(at, i).copies > 0;
}

// Is drawn column x of a step's rows part of a heap? A staircase heap is only the top of a column.
static inline bool is_heap_cell(const step *of, enig_game game, uint64_t x) {
    return game == ENIG_GAME_STAIRCASE ? x == of->x && of->heaps.copies > 0 : x >= of->x;
}

#endif
