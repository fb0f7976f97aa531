// The sentences that describe the Enigmatic game, whose heaps are the rows of the picture.
#include "view/games/game_view.h"

static short_string describe_move(enig_move move) {
    short_string highest_values =
        concat(format_count(move.count, "value").text, " equal to ", format_number(move.high).text);
    if (move.low == move.high)
        return concat("take 1 from ", highest_values.text);

    // This reads "every 3" for one lower value, and "every value from 3 to 6" for several.
    short_string lower_values = format_number(move.low);
    if (move.low + 1 < move.high)
        lower_values =
            concat("value from ", lower_values.text, " to ", format_number(move.high - 1).text);
    return concat("take 1 from every ", lower_values.text, ", and from ", highest_values.text);
}

static short_string describe_start(const position *pos, size_t column) {
    return concat("row of ", format_number(pos->n - column).text, ", height ",
                  format_number(pos->sorted[column]).text);
}

static short_string describe_resize(uint64_t old_size, uint64_t new_size) {
    return concat("cut a row of ", format_number(old_size).text, " to ",
                  format_number(new_size).text);
}

const game_texts rows_texts = {
    .describe_move = describe_move,
    .describe_start = describe_start,
    .describe_resize = describe_resize,
    .malformed_move_error = "the first number must be at least 1, and at most the second",
    .notation_help =
        "A move is \"l r k\": take 1 from every value from l to r-1, and from k of the\n"
        "values equal to r. For example, \"2 2 1\" turns one 2 into a 1.",
    .diagram_caption = "Each row is a Nim heap, and a move shortens one row.",
    .table_caption =
        "A gap of g between values gives g equal rows, and equal heaps cancel in pairs:",
    .title = "Enigmatic",
    .move_rule = "Choose a cell to remove it and all cells to its left. The cells above drop down.",
    .heap_rule = "Each row is a heap.",
    .proof = "A move takes some cells from the left of one row, and the cells above drop down. "
             "The picture then has the same rows as before, except that one is shorter. Any "
             "row can be shortened by any amount. So this is Nim, with the rows as heaps.",
    .proof_example = "2 3 3 5",
    .wrong_formula =
        "A write-up of this problem xors every other gap between the sorted values. That "
        "formula solves the staircase game, but it is wrong for this game. In normal play, "
        "the position 2 is lost although its gap is 2, because each player must take one "
        "cell. The position 1 1 is won in one move although its top gap is 0.",
};
