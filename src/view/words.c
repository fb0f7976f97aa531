#include "view/words.h"

enum { VALUES_SHOWN = 16, HEAPS_SHOWN = 8 };

phrase move_form(const nim_game *game) {
    phrase form = joined(game->fields[0].name);
    for (size_t i = 1; i < game->field_count; i++)
        form = joined(form.text, " ", game->fields[i].name);
    return form;
}

phrase move_code(const nim_game *game, enig_move move) {
    phrase code;
    *enig_write_move(game, &move, code.text) = '\0';
    return code;
}

phrase read_legal_move(position at, span text, enig_move *move) {
    if (!enig_read_move(at.game, text, move))
        return joined("a move is ", at.game->field_count == 2 ? "two" : "three",
                      " whole numbers: ", move_form(at.game).text);
    switch (at.game->check(at.sorted, at.n, *move)) {
    case ENIG_OK:
        return (phrase){""};
    case ENIG_MOVE_MALFORMED:
        return joined(at.game->words.malformed);
    case ENIG_MOVE_LACKS_VALUES:
        return joined(at.game->words.lacks_values);
    case ENIG_MOVE_LOWERS_NOTHING:
        return joined("at least one value must go down");
    default:
        return joined("a value may not go below its left neighbour");
    }
}

phrase verdict_in_words(position at) {
    nim_sum sum = enig_nim_sum(&at);
    const char *outcome =
        enig_nim_grundy(&at) ? "YES: the first player wins" : "NO: the first player loses";
    if (game_is_over(&at))
        return joined(outcome, ", having no move.");
    if (at.convention == ENIG_MISERE && sum.big_heaps == 0)
        return joined(outcome, " in misere play: no heap is above 1, and an ",
                      sum.grundy ? "odd" : "even", " number are 1.");
    return joined(outcome, ", because the heaps xor to ", number(sum.grundy).text,
                  sum.grundy ? ", which is not 0" : "", ".");
}

phrase reason_in_words(position at) {
    nim_sum sum = enig_nim_sum(&at);
    const char *outcome = enig_nim_grundy(&at) ? "wins" : "loses";
    if (game_is_over(&at))
        return joined("No cell is left, so the player to move ", outcome, ".");
    if (at.convention == ENIG_MISERE && sum.big_heaps == 0)
        return joined("No heap is above 1, so only their number counts. It is ",
                      sum.grundy ? "odd" : "even", ": the player to move ", outcome, ".");
    return joined("The xor is ", sum.grundy ? "not 0" : "0", ": the player to move ", outcome, ".");
}

bool first_winning_move(position at, enig_move *move) {
    return enig_nim_winning_moves(&at, move, 1) > 0;
}

phrase values_in_words(const uint64_t *values, size_t n) {
    phrase made = n > 0 ? number(values[0]) : joined("(no values)");
    size_t at_each_end = n > VALUES_SHOWN ? 3 : n;
    for (size_t i = 1; i < n; i++) {
        if (i == at_each_end) {
            made = joined(made.text, " (", grouped(n - 2 * at_each_end).text, " more)");
            i = n - at_each_end;
        }
        made = joined(made.text, " ", number(values[i]).text);
    }
    return made;
}

phrase heaps_in_words(position at) {
    phrase made = {""};
    size_t terms = 0;
    for (size_t i = 0; i < at.n; i++) {
        heap here = heap_at(&at, i);
        if (here.copies == 0 || terms++ >= HEAPS_SHOWN)
            continue;
        made = joined(made.text, terms > 1 ? " xor " : "", number(here.size).text);
        if (here.copies == 2)
            made = joined(made.text, " xor ", number(here.size).text);
        else if (here.copies > 2)
            made = joined(made.text, " (", grouped(here.copies).text, " times)");
    }
    if (terms > HEAPS_SHOWN)
        made = joined(made.text, " xor ", grouped(terms - HEAPS_SHOWN).text, " more terms");
    return joined(made.text, " = ", number(enig_nim_sum(&at).grundy).text);
}
