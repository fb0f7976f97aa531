#include "view/describe.h"

#include "lib/base/sort.h"

// So that a line of contest values is no longer than two of a terminal's.
enum { VALUES_SHOWN = 16, VALUES_AT_AN_END = 3 };

short_string move_syntax(const nim_game *game) {
    short_string form = concat(game->fields[0].name);
    for (size_t i = 1; i < game->field_count; i++)
        form = concat(form.text, " ", game->fields[i].name);
    return form;
}

short_string move_to_text(const nim_game *game, enig_move move) {
    short_string code;
    char *end = enig_write_move(game, &move, code.text);
    *end = '\0';
    return code;
}

short_string read_legal_move(position at, span text, enig_move *move) {
    if (!enig_read_move(at.game, text, move))
        return concat("a move is ", at.game->field_count == 2 ? "two" : "three",
                      " whole numbers: ", move_syntax(at.game).text);
    switch (at.game->check(at.sorted, at.n, *move)) {
    case ENIG_OK:
        return (short_string){""};
    case ENIG_MOVE_MALFORMED:
        return concat(texts_of(at.game)->malformed);
    case ENIG_MOVE_LACKS_VALUES:
        return concat(texts_of(at.game)->lacks_values);
    case ENIG_MOVE_LOWERS_NOTHING:
        return concat("at least one value must go down");
    default:
        return concat("a value may not go below its left neighbour");
    }
}

position position_after(position at, enig_move move, uint64_t *after) {
    for (size_t i = 0; i < at.n; i++)
        after[i] = at.sorted[i];
    at.game->apply(after, at.n, move);
    enig_sort(after, at.n);
    at.sorted = after;
    return at;
}

short_string describe_verdict(position at) {
    nim_sum sum = enig_nim_sum(&at);
    const char *outcome =
        enig_nim_grundy(&at) ? "YES: the first player wins" : "NO: the first player loses";
    if (game_is_over(&at))
        return concat(outcome, ", having no move.");
    if (at.convention == ENIG_MISERE && sum.big_heaps == 0)
        return concat(outcome, " in misere play: no heap is above 1, and an ",
                      sum.grundy ? "odd" : "even", " number are 1.");
    return concat(outcome, ", because the heaps xor to ", format_number(sum.grundy).text,
                  sum.grundy ? ", which is not 0" : "", ".");
}

short_string describe_reason(position at) {
    nim_sum sum = enig_nim_sum(&at);
    const char *outcome = enig_nim_grundy(&at) ? "wins" : "loses";
    if (game_is_over(&at))
        return concat("No cell is left, so the player to move ", outcome, ".");
    if (at.convention == ENIG_MISERE && sum.big_heaps == 0)
        return concat("No heap is above 1, so only the heaps of 1 count. Their number is ",
                      sum.grundy ? "odd" : "even", ": the player to move ", outcome, ".");
    return concat("The xor is ", sum.grundy ? "not 0" : "0", ": the player to move ", outcome, ".");
}

bool first_winning_move(position at, enig_move *move) {
    return enig_nim_winning_moves(&at, move, 1) > 0;
}

short_string describe_winning_move(const position *at, size_t column) {
    nim_sum sum = enig_nim_sum(at);
    uint64_t size = heap_at(at, column).size;
    uint64_t wanted = enig_nim_losing_size(at->convention, sum, size);
    short_string action = texts_of(at->game)->describe_resize(size, wanted);
    if (wanted == (size ^ sum.grundy))
        return concat(format_number(size).text, " xor ", format_number(sum.grundy).text, " = ",
                      format_number(wanted).text, ", so ", action.text, ". The xor is then 0.");
    return concat(
        "No other heap is above 1, so ", action.text,
        ". An odd number of heaps of 1 are left, so the last cell falls to the other player.");
}

// The values from `first` up to `end`, or only `at_each_end` of them at each end.
static short_string with_stretch(short_string so_far, const uint64_t *values, size_t first,
                                 size_t end, size_t at_each_end) {
    for (size_t i = first; i < end; i++) {
        const char *space = *so_far.text ? " " : "";
        if (i == first + at_each_end && end - i > at_each_end + 1) {
            so_far = concat(so_far.text, space, "(", format_with_commas(end - i - at_each_end).text,
                            " more)");
            i = end - at_each_end - 1;
        } else {
            so_far = concat(so_far.text, space, format_number(values[i]).text);
        }
    }
    return so_far;
}

short_string describe_values(const uint64_t *values, size_t n) {
    if (n == 0)
        return concat("(no values)");
    return with_stretch((short_string){""}, values, 0, n, n > VALUES_SHOWN ? VALUES_AT_AN_END : n);
}

short_string describe_changed_values(const uint64_t *before, const uint64_t *after, size_t n) {
    size_t first = 0;
    while (first < n && before[first] == after[first])
        first++;
    size_t end = n;
    while (end > first && before[end - 1] == after[end - 1])
        end--;
    if (n <= VALUES_SHOWN || first == end)
        return describe_values(after, n);
    short_string made = with_stretch((short_string){""}, after, 0, first, 1);
    made = with_stretch(made, after, first, end, VALUES_AT_AN_END + 1);
    return with_stretch(made, after, end, n, 1);
}
