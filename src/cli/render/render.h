// Renders a position as text, JSON or SVG. view/picture.h decides the layout, and the functions
// here only draw it. The print_ functions write to standard output.
#ifndef CLI_RENDER_RENDER_H
#define CLI_RENDER_RENDER_H

#include "cli/console.h"
#include "lib/base/value_list.h"
#include "view/describe.h"
#include "view/picture.h"

// Returns the sorted values that a legal move leaves. The caller frees them.
static inline value_list values_after_move(position pos, enig_move move) {
    value_list after = {0};
    require_memory(list_assign(&after, pos.sorted, pos.n));
    position_after(pos, move, after.values);
    return after;
}

// Returns NO_CUT if the position is lost or has no move.
static inline cut first_winning_cut(position pos) {
    return position_wins(pos) ? enig_nim_best_cut(&pos) : NO_CUT;
}

static inline int text_width(short_string text) {
    return (int)strlen(text.text);
}

// A large position is shown only in part. These two functions always show the first column of
// `marked_cut`. Pass NO_CUT to mark no move.
void print_diagram(position pos, cut marked_cut);
void print_heap_table(position pos, cut marked_cut);

// Prints a paragraph, broken at spaces into lines of 80 columns. An empty text prints nothing.
void print_wrapped(short_string text);

void print_json(position pos);
void write_svg(FILE *file, position pos);

#endif
