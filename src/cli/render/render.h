// The ways to show a position. Those that take no file write to standard output.
#ifndef CLI_RENDER_H
#define CLI_RENDER_H

#include "base/list.h"
#include "cli/console.h"
#include "view/picture.h"

// A small piece of text, passed by value so that several can go in one printf().
typedef struct {
    char text[192];
} phrase;

PRINTF_LIKE(1, 2) phrase phrase_of(const char *format, ...);

// The values that a legal move leaves, for the caller to free.
static inline value_list after_move(position at, enig_move move) {
    value_list after = {0};
    require_memory(list_assign(&after, at.sorted, at.n));
    at.game->apply(after.values, after.count, move);
    return after;
}

// ---- words.c

phrase grouped(uint64_t count); // 1,000,000
phrase binary(uint64_t value, unsigned digits);
phrase move_code(enig_game game, enig_move move);
phrase move_in_words(enig_game game, enig_move move);
phrase verdict_in_words(position at);
phrase heaps_label(const step *of, enig_game game); // "3 x 1,000", or what was left out
phrase columns_note(const picture *of);             // "" unless they are folded

// On the current line. The middle of a long array is left out, and counted.
void print_values(const uint64_t *values, size_t n);

// The heaps as an equation, such as "4 xor 1 = 5", on the current line.
void print_xor(position at);

// ---- diagram.c

void print_diagram(position at, enig_game game);
void print_table(position at, enig_game game);

// ---- json.c and svg.c

void print_json(position at, game_choice rules);
void write_svg(FILE *to, position at, enig_game game);

#endif
