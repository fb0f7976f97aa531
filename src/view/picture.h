// A position's diagram: which cells there are, what is folded, what each label reads and which move
// each cell stands for. The terminal, the SVG and the page only paint it. A picture is a staircase
// of steps: each is some equal columns, and the band of equal rows that begins there.
//
//              #
//        # #   #       four values in three steps; with the rows folded, each band is one line
//    #   # #   #
//    3   5 5   8
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "lib/game/nim.h"
#include "view/games/game_view.h"

enum { MAX_STEPS = 24 };

typedef struct {
    size_t first, columns; // its place in the sorted array
    uint64_t value, gap;
    heap heaps;
    uint64_t xor_so_far; // with its own heaps
    size_t left_out;     // if not 0, it stands for this many steps, and sums their columns and gaps
    uint64_t heaps_left_out;
    int x, width, y, height; // in cells as drawn, from the bottom left
} step;

typedef struct {
    size_t columns, rows; // past these, equal ones are drawn once; `columns` is at most MAX_STEPS
    size_t steps;         // 3 to `columns`; past this and `columns`, the middle ones are left out
    uint64_t labelled;    // the columns show their values if all are below this
    size_t focus;         // a column that is not to be left out; other than 0, it needs 6 steps
    bool brief;           // labels have little room
} picture_limits;

typedef struct {
    position at;
    int width, height;
    bool columns_folded, rows_folded, columns_labelled, brief;
    size_t count;
    step steps[MAX_STEPS];
} picture;

#define FOR_STEPS(each, whole)                                                                     \
    for (const step *(each) = (whole)->steps; (each) < (whole)->steps + (whole)->count; (each)++)

void picture_lay_out(picture *self, position at, picture_limits limits);

typedef struct {
    const step *band;
    uint64_t top, bottom;       // the heights that it stands for
    short_string height, heaps; // its labels; `heaps` is empty where a line above has given it
} picture_line;

picture_line picture_line_at(const picture *self, int y);

typedef struct {
    enum { CELL_NONE, CELL_LEFT_OUT, CELL_HEAP, CELL_REST } kind;
    size_t column; // the first that it stands for
    uint64_t top;
    bool is_folded; // it stands for a block of cells
    cut move;       // takes no cells if no move ends here
} picture_cell;

picture_cell picture_cell_at(const picture *self, int x, int y);

// Does a cut take the cell, or a part of it? Any of several equal rows will do for a cut along one:
// `row` is the height of the one to show, or 0 for the highest.
bool picture_takes(const picture *self, cut made, uint64_t row, picture_cell cell);

short_string picture_column_label(const picture *self, int x);
short_string picture_columns_note(const picture *self); // "" unless they are folded
short_string picture_folding_note(const picture *self); // in full sentences, and of the rows too

// The sum of the heaps, with a row for each step.
enum { VALUE, GAP, HEAP, ADDS, XOR, XOR_BINARY, TABLE_FIELDS };

typedef struct {
    short_string fields[TABLE_FIELDS];
    short_string bits; // of its heap, or of the xor of those that it leaves out
} table_row;

// A heap that would take more than `widest` binary digits is added in decimal.
table_row picture_table_row(const picture *self, const step *of, unsigned widest);

// Does a step begin at a column? There may be heaps inside a run of equal values.
static inline bool begins_step(const position *at, size_t i) {
    return i == 0 || gap_at(at, i) > 0 || heap_at(at, i).copies > 0;
}

#endif
