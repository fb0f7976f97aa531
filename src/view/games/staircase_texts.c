// What the program and the page say of the staircase game.
#include "view/games/game_view.h"

static short_string describe_move(enig_move move) {
    return concat("lower a value from ", format_number(move.high).text, " to ",
                  format_number(move.low).text);
}

static short_string describe_start(const position *at, size_t column) {
    return concat("column of ", format_number(at->sorted[column]).text);
}

static short_string describe_resize(uint64_t from, uint64_t to) {
    return concat(to < from ? "shrink" : "grow", " a heap of ", format_number(from).text, " to ",
                  format_number(to).text);
}

const game_texts staircase_texts = {
    .describe_move = describe_move,
    .describe_start = describe_start,
    .describe_resize = describe_resize,
    .malformed = "a value can only go down",
    .lacks_values = "the array has no such value",
    .typing = "A move is \"from to\": lower one value, but not below its left neighbour, or 0.",
    .heaps_drawn = "The ## cells of a column are a Nim heap.",
    .heaps_listed = "Every other gap, counted from the top, is a heap:",
    .title = "Staircase",
    .pointing = "Choose a cell that has nothing to its left: it goes, with all cells above it.",
    .heaps = "In every other column from the right, the filled cells, which rise above its "
             "left neighbour, are a heap.",
    .proof = "Pair the columns from the right. The step between the two of a pair is a heap. "
             "Lowering the higher one shrinks that heap by any amount, as in Nim. Lowering the "
             "other makes it grow, which gains nothing: the other player can shrink it back. "
             "So this is Nim, with those steps as heaps.",
    .aside = "",
};
