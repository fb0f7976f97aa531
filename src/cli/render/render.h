// The ways to paint a position. Those that take no file write to standard output.
#ifndef CLI_RENDER_H
#define CLI_RENDER_H

#include "cli/console.h"
#include "lib/base/value_list.h"
#include "view/describe.h"
#include "view/picture.h"

// The values that a legal move leaves, for the caller to free.
static inline value_list after_move(position at, enig_move move) {
    value_list after = {0};
    require_memory(list_assign(&after, at.sorted, at.n));
    position_after(at, move, after.values);
    return after;
}

static inline cut first_winning_cut(position at) {
    return position_wins(at) ? enig_nim_best_cut(&at) : NO_CUT;
}

static inline int width_of(short_string text) {
    return (int)strlen(text.text);
}

// These two keep a move in sight, or take NO_CUT.
void print_diagram(position at, cut marked);
void print_table(position at, cut marked);

// Wrapped to the width of a terminal.
void print_sentences(short_string text);

void print_json(position at);
void write_svg(FILE *to, position at);

#endif
