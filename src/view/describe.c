// Describes positions and moves in English.
#include "view/describe.h"

#include "lib/base/sort.h"

// ---- Moves

short_string move_syntax(const nim_game *game) {
    short_string syntax = concat(game->fields[0].name);
    for (size_t i = 1; i < game->field_count; i++)
        syntax = concat(syntax.text, " ", game->fields[i].name);
    return syntax;
}

short_string move_to_text(const nim_game *game, enig_move move) {
    short_string result;
    char *end = enig_write_move(game, &move, result.text);
    *end = '\0';
    return result;
}

static short_string describe_missing_values(enig_move move) {
    if (move.count == 1)
        return concat("no value is equal to ", format_number(move.high).text);
    return concat("fewer than ", format_count(move.count, "value").text, " are equal to ",
                  format_number(move.high).text);
}

short_string read_legal_move(position pos, span text, enig_move *move) {
    if (!enig_read_move(pos.game, text, move))
        return concat("a move is ", pos.game->field_count == 2 ? "two" : "three", " whole numbers");
    switch (pos.game->check_move(pos.sorted, pos.n, *move)) {
    case ENIG_OK:
        return (short_string){""};
    case ENIG_MOVE_MALFORMED:
        return concat(texts_of(pos.game)->malformed_move_error);
    case ENIG_MOVE_LACKS_VALUES:
        return describe_missing_values(*move);
    case ENIG_MOVE_LOWERS_NOTHING:
        return concat("at least one value must go down");
    default:
        return concat("a value may not go below its left neighbour");
    }
}

position position_after(position pos, enig_move move, uint64_t *after) {
    for (size_t i = 0; i < pos.n; i++)
        after[i] = pos.sorted[i];
    pos.game->apply_move(after, pos.n, move);
    enig_sort(after, pos.n);
    pos.sorted = after;
    return pos;
}

bool first_winning_move(position pos, enig_move *move) {
    return enig_nim_winning_moves(&pos, move, 1) > 0;
}

// ---- Who wins
//
// The xor of the heaps decides the game, with one exception. In misere play with no heap above 1,
// the player to move wins when the number of heaps of 1 is even, that is, when the xor is 0.

short_string describe_verdict(position pos) {
    nim_sum sum = enig_nim_sum(&pos);
    const char *verdict =
        position_wins(pos) ? "YES: the first player wins" : "NO: the first player loses";
    if (game_is_over(&pos))
        return concat(verdict, ", because there is no move.");
    if (pos.convention == ENIG_MISERE && sum.big_heaps == 0)
        return concat(verdict, " in misere play: no heap is above 1, and the heaps of 1 are ",
                      sum.grundy != 0 ? "odd" : "even", " in number.");
    return concat(verdict, ", because the heaps xor to ", format_number(sum.grundy).text,
                  sum.grundy != 0 ? ", which is not 0" : "", ".");
}

short_string describe_turn_outcome(position pos) {
    nim_sum sum = enig_nim_sum(&pos);
    const char *outcome = position_wins(pos) ? "wins" : "loses";
    if (game_is_over(&pos))
        return concat("No cell is left, so the player to move ", outcome, ".");
    if (pos.convention == ENIG_MISERE && sum.big_heaps == 0)
        return concat("No heap is above 1, so only the heaps of 1 count. Their number is ",
                      sum.grundy != 0 ? "odd" : "even", ": the player to move ", outcome, ".");
    return concat("The xor is ", sum.grundy != 0 ? "not 0" : "0", ": the player to move ", outcome,
                  ".");
}

short_string describe_winning_move(const position *pos, size_t column) {
    nim_sum sum = enig_nim_sum(pos);
    uint64_t old_size = heaps_at_column(pos, column).size;
    uint64_t new_size = enig_nim_losing_size(pos->convention, sum, old_size);
    short_string action = texts_of(pos->game)->describe_resize(old_size, new_size);
    bool follows_xor_rule = new_size == (old_size ^ sum.grundy);
    if (follows_xor_rule)
        return concat(format_number(old_size).text, " xor ", format_number(sum.grundy).text, " = ",
                      format_number(new_size).text, ", so ", action.text, ". The xor is then 0.");
    return concat("No other heap is above 1, so ", action.text,
                  ". That leaves an odd number of heaps of 1, so the other player must take the "
                  "last cell.");
}

// ---- Values

enum {
    MAX_VALUES_SHOWN = 16, // 16 contest values fill about two lines of a terminal
    VALUES_SHOWN_AT_EACH_END = 3
};

static short_string append_word(short_string text, short_string word) {
    return concat(text.text, *text.text ? " " : "", word.text);
}

static short_string append_values(short_string text, const uint64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        text = append_word(text, format_number(values[i]));
    return text;
}

// Appends the first and the last `end_count` values, and between them the number left out. A single
// value is never left out, because "(1 more)" would save no room.
static short_string append_shortened(short_string text, const uint64_t *values, size_t count,
                                     size_t end_count) {
    if (count <= 2 * end_count + 1)
        return append_values(text, values, count);
    text = append_values(text, values, end_count);
    text = append_word(text, concat("(", format_with_commas(count - 2 * end_count).text, " more)"));
    return append_values(text, values + count - end_count, end_count);
}

short_string describe_values(const uint64_t *values, size_t n) {
    if (n == 0)
        return concat("(no values)");
    if (n <= MAX_VALUES_SHOWN)
        return append_values((short_string){""}, values, n);
    return append_shortened((short_string){""}, values, n, VALUES_SHOWN_AT_EACH_END);
}

short_string describe_changed_values(const uint64_t *before, const uint64_t *after, size_t n) {
    // All the changed values lie from `start` up to, but not including, `end`.
    size_t start = 0;
    while (start < n && before[start] == after[start])
        start++;
    size_t end = n;
    while (end > start && before[end - 1] == after[end - 1])
        end--;
    if (n <= MAX_VALUES_SHOWN || start == end)
        return describe_values(after, n);

    short_string text = append_shortened((short_string){""}, after, start, 1);
    text = append_shortened(text, after + start, end - start, VALUES_SHOWN_AT_EACH_END + 1);
    return append_shortened(text, after + end, n - end, 1);
}
