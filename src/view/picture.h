// The layout of a position's diagram: its cells, its labels, and the move that each cell stands
// for. The terminal, the SVG writer and the web page all draw this one layout.
//
// A picture is a staircase. A "step" is a group of equal columns, together with its "band". The
// band is the rows by which those columns rise above the previous step. All its rows have the same
// length. lib/game/game.h defines "column", "cell" and "cut".
//
//              #
//        # #   #       Four values make three steps.
//    #   # #   #       The rows are folded here, so each band is one line.
//    3   5 5   8
//
// A large position is shrunk in two ways. To "fold" is to draw equal columns, or equal rows, only
// once. If there are still too many steps, some are "left out" of the picture. A "placeholder"
// step, drawn as dots, takes their place.
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "lib/game/nim.h"
#include "view/games/game_view.h"

enum { MAX_STEPS = 24 };

typedef struct {
    size_t first_column;
    size_t column_count;
    uint64_t value;
    uint64_t gap; // The number of rows in the step's band.
    heap heaps;
    uint64_t prefix_xor; // The xor of the heaps of this step and of all steps to its left.

    // The number of steps and of heaps that a placeholder stands for. Both are 0 in an ordinary
    // step. In a placeholder, `column_count` and `gap` are totals over the steps that are left out.
    size_t steps_left_out;
    uint64_t heaps_left_out;

    int x, width, y, height; // In drawn cells, counted from the bottom left.
} step;

static inline bool is_placeholder(const step *self) {
    return self->steps_left_out > 0;
}

typedef struct {
    size_t max_columns; // With more columns than this, the columns are folded. At most MAX_STEPS.
    size_t max_rows;    // With more rows than this, the rows are folded.
    size_t max_steps;   // The most steps to draw when the columns are folded: 3 to `max_columns`.
    // A column is labelled with its value if that value is below this.
    uint64_t column_label_limit;
    size_t focus_column;   // This column is never left out. If it is not 0, `max_steps` must be at
                           // least 6.
    bool has_short_labels; // Shortens the labels of the heaps, for a narrow screen.
} picture_limits;

typedef struct {
    position position;
    int width, height; // In drawn cells.
    bool columns_folded, rows_folded, has_short_labels;
    uint64_t column_label_limit;
    size_t step_count;
    step steps[MAX_STEPS];
} picture;

#define FOR_STEPS(name, diagram)                                                                   \
    for (const step *(name) = (diagram)->steps; (name) < (diagram)->steps + (diagram)->step_count; \
         (name)++)

void picture_lay_out(picture *self, position pos, picture_limits limits);

// One drawn line of cells, which stands for the rows from `bottom` to `top`. Rows count from 1.
typedef struct {
    const step *band;
    uint64_t top, bottom;
    short_string height_label; // The label on the left.
    short_string heaps_label;  // The label on the right, or "" if a line above names the same heap.
} picture_line;

picture_line picture_line_at(const picture *self, int y);

typedef struct {
    // CELL_NONE is empty space, and CELL_OUTSIDE_HEAP is a cell that belongs to no heap.
    enum { CELL_NONE, CELL_LEFT_OUT, CELL_HEAP, CELL_OUTSIDE_HEAP } kind;
    size_t column;        // The first column that the drawn cell stands for.
    uint64_t top, bottom; // The rows that the drawn cell stands for.
    bool is_folded;       // True if the drawn cell stands for several cells of the position.
    cut move;             // The move that a player makes by choosing the cell, or NO_CUT.
} picture_cell;

picture_cell picture_cell_at(const picture *self, int x, int y);

// Returns true if `move` takes the cell, or a part of a folded cell. A cut along a row has the same
// effect in each of several equal rows, so `row` says which row to mark. 0 means the highest.
bool picture_is_cell_taken(const picture *self, cut move, uint64_t row, picture_cell cell);

// Returns the column's value, or "" if the value is too long or the column is a placeholder.
short_string picture_column_label(const picture *self, int x);

// Returns a short caption if the columns are folded, and "" otherwise.
short_string picture_columns_note(const picture *self);

// Returns the web page's sentences on what is folded or left out, or "" if nothing is.
short_string picture_folding_note(const picture *self);

// The columns of the table that computes the xor of the heaps. The table has a row for each step.
enum {
    FIELD_VALUE,
    FIELD_GAP,
    FIELD_HEAP,
    FIELD_XOR_OPERAND,
    FIELD_XOR,
    FIELD_XOR_BINARY,
    TABLE_FIELD_COUNT
};

typedef struct {
    short_string fields[TABLE_FIELD_COUNT];
    short_string heap_binary; // For a placeholder, this is the xor of the heaps that are left out.
} table_row;

// FIELD_XOR_OPERAND is in binary if the table's numbers fit in `max_bits`, and in decimal if not.
table_row picture_table_row(const picture *self, const step *row_step, unsigned max_bits);

// Returns true if a step starts at the column, when the columns are not folded. The staircase game
// has heaps of size 0 among equal columns, and each such heap starts a step.
static inline bool begins_step(const position *pos, size_t column) {
    return column == 0 || gap_at(pos, column) > 0 || heaps_at_column(pos, column).copies > 0;
}

#endif
