// The sentences that describe the staircase game, whose heaps are every other gap between values.
#include "view/games/game_view.h"

static short_string describe_move(enig_move move) {
    return concat("lower a value from ", format_number(move.high).text, " to ",
                  format_number(move.low).text);
}

static short_string describe_start(const position *pos, size_t column) {
    return concat("column of ", format_number(pos->sorted[column]).text);
}

static short_string describe_resize(uint64_t old_size, uint64_t new_size) {
    return concat(new_size < old_size ? "shrink" : "grow", " a heap of ",
                  format_number(old_size).text, " to ", format_number(new_size).text);
}

const game_texts staircase_texts = {
    .describe_move = describe_move,
    .describe_start = describe_start,
    .describe_resize = describe_resize,
    .malformed_move_error = "a value can only go down",
    .notation_help =
        "A move is \"from to\": lower one value, but not below its left neighbour or 0.",
    .diagram_caption = "The ## cells of a column are a Nim heap.",
    .table_caption = "Every other gap, counted from the top, is a heap:",
    .title = "Staircase",
    .move_rule = "Choose a cell that has nothing to its left, to remove it and all cells above it.",
    .heap_rule = "Every other column, counted from the right, has a heap: its filled cells, which "
                 "rise above its left neighbour.",
    .proof = "Pair the columns from the right. The step between the two columns of a pair is a "
             "heap. If the number of columns is odd, the leftmost column has no partner, and that "
             "whole column is a heap. Lowering the right column of a pair, or the column with no "
             "partner, shrinks a heap by any amount, as in Nim. Lowering the left column of a pair "
             "makes its heap grow. That cannot save a losing player, because the other player can "
             "shrink the heap back. A winning player never needs to grow a heap, although that "
             "sometimes wins too. So this is Nim, with those steps as heaps.",
    .proof_example = "2 3 6",
    .wrong_formula = "",
};
