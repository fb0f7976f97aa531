// What the program and the page say of the Enigmatic game.
#include "view/games/game_view.h"

static short_string describe_move(enig_move move) {
    short_string last =
        concat(format_count(move.count, "value").text, " equal to ", format_number(move.high).text);
    if (move.low == move.high)
        return concat("take 1 from ", last.text);
    short_string range = format_number(move.low);
    if (move.low + 1 < move.high)
        range = concat("value from ", range.text, " to ", format_number(move.high - 1).text);
    return concat("take 1 from every ", range.text, ", and from ", last.text);
}

static short_string describe_start(const position *at, size_t column) {
    return concat("row of ", format_number(at->n - column).text, ", height ",
                  format_number(at->sorted[column]).text);
}

static short_string describe_resize(uint64_t from, uint64_t to) {
    return concat("cut a row of ", format_number(from).text, " to ", format_number(to).text);
}

const game_texts rows_texts = {
    .describe_move = describe_move,
    .describe_start = describe_start,
    .describe_resize = describe_resize,
    .malformed = "l must be at least 1, and at most r",
    .lacks_values = "fewer than k values are equal to r",
    .typing = "A move is \"l r k\": take 1 from every value from l to r-1, and from k of the\n"
              "values equal to r. So \"2 2 1\" turns one 2 into a 1.",
    .heaps_drawn = "Each row is a Nim heap: a move shortens one.",
    .heaps_listed = "A gap of g starts g equal rows, and equal heaps cancel in pairs:",
    .title = "Enigmatic",
    .pointing = "Choose a cell: it goes, with all cells to its left, and those above drop.",
    .heaps = "Each row is a heap.",
    .proof = "A move takes some cells from the left of one row, and the cells above drop down. "
             "The picture then has the same rows as before, except that one is shorter. Any "
             "row can be shortened by any amount. So this is Nim, with the rows as heaps.",
    .aside = "A write-up of this problem xors every other gap between the sorted values. That "
             "solves the staircase game, and fails here. In normal play 2 is lost, since each "
             "player must take one cell, though its gap is 2. And 1 1 is won in one move, "
             "though its top gap is 0.",
};
