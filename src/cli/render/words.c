#include "cli/render/render.h"

#include "text/move.h"

#include <inttypes.h>
#include <stdarg.h>

enum { VALUES_SHOWN = 16, HEAPS_SHOWN = 8 };

phrase phrase_of(const char *format, ...) {
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

phrase grouped(uint64_t count) {
    if (count < 1000)
        return phrase_of("%" PRIu64, count);
    return phrase_of("%s,%03" PRIu64, grouped(count / 1000).text, count % 1000);
}

phrase binary(uint64_t value, unsigned digits) {
    phrase made = {""};
    for (unsigned i = 0; i < digits; i++)
        made.text[digits - 1 - i] = (char)('0' + (value >> i & 1));
    return made;
}

phrase move_code(enig_game game, enig_move move) {
    written_move written = write_move(game, move);
    phrase code = phrase_of("%" PRIu64, written.numbers[0]);
    for (size_t i = 1; i < written.count; i++)
        code = phrase_of("%s %" PRIu64, code.text, written.numbers[i]);
    return code;
}

phrase move_in_words(enig_game game, enig_move move) {
    if (game == ENIG_GAME_STAIRCASE)
        return phrase_of("lower a value from %" PRIu64 " to %" PRIu64, move.high, move.low);
    phrase last = phrase_of("%s value%s equal to %" PRIu64, grouped(move.count).text,
                            plural(move.count), move.high);
    if (move.low == move.high)
        return phrase_of("take 1 from %s", last.text);
    phrase range = move.low + 1 == move.high
                       ? phrase_of("%" PRIu64, move.low)
                       : phrase_of("value from %" PRIu64 " to %" PRIu64, move.low, move.high - 1);
    return phrase_of("take 1 from every %s, and from %s", range.text, last.text);
}

phrase verdict_in_words(position at) {
    nim_sum sum = enig_nim_sum(at);
    const char *outcome = enig_nim_wins(sum, at.convention) ? "YES: the first player wins"
                                                            : "NO: the first player loses";
    if (at.n == 0 || at.sorted[at.n - 1] == 0)
        return phrase_of("%s, having no move.", outcome);
    if (at.convention == ENIG_MISERE && sum.big_heaps == 0)
        return phrase_of("%s in misere play: no heap is above 1, and an %s number are 1.", outcome,
                         sum.grundy ? "odd" : "even");
    if (sum.grundy == 0)
        return phrase_of("%s, because the heaps xor to 0.", outcome);
    return phrase_of("%s, because the heaps xor to %" PRIu64 ", which is not 0.", outcome,
                     sum.grundy);
}

phrase heaps_label(const step *of, enig_game game) {
    if (of->left_out)
        return phrase_of("%s values and %s rows left out", grouped(of->columns).text,
                         grouped(of->gap).text);
    if (of->heaps.copies == 0)
        return phrase_of("-");
    if (game == ENIG_GAME_STAIRCASE || of->height == of->gap)
        return phrase_of("%" PRIu64, of->heaps.size);
    return phrase_of("%" PRIu64 " x %s", of->heaps.size, grouped(of->gap).text);
}

phrase columns_note(const picture *of) {
    const step *last = &of->steps[of->count > 0 ? of->count - 1 : 0];
    if (!of->columns_folded)
        return (phrase){""};
    return phrase_of("%s columns; equal ones are drawn once",
                     grouped(last->first + last->columns).text);
}

void print_values(const uint64_t *values, size_t n) {
    size_t at_each_end = n > VALUES_SHOWN ? 3 : n;
    for (size_t i = 0; i < n; i++) {
        if (i == at_each_end) {
            printf(" (%s more)", grouped(n - 2 * at_each_end).text);
            i = n - at_each_end;
        }
        printf("%s%" PRIu64, i > 0 ? " " : "", values[i]);
    }
    if (n == 0)
        fputs("(no values)", stdout);
}

void print_xor(position at) {
    size_t terms = 0;
    for (size_t i = 0; i < at.n; i++) {
        heap here = heap_at(at, i);
        if (here.copies == 0 || terms++ >= HEAPS_SHOWN)
            continue;
        printf("%s%" PRIu64, terms > 1 ? " xor " : "", here.size);
        if (here.copies == 2)
            printf(" xor %" PRIu64, here.size);
        else if (here.copies > 2)
            printf(" (%s times)", grouped(here.copies).text);
    }
    if (terms > HEAPS_SHOWN)
        printf(" xor %s more terms", grouped(terms - HEAPS_SHOWN).text);
    printf(" = %" PRIu64, enig_nim_sum(at).grundy);
}
