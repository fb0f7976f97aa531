// What the page asks of the rules, as WebAssembly. It holds one position and one chosen move. Text
// comes in through text_room(), and a function that can fail returns NULL or a message.
#include "text/move.h"
#include "view/picture.h"

#define EXPORT __attribute__((visibility("default")))

enum { MOST_VALUES = 10000, TEXT_BYTES = 1 << 18 };

static game_choice rules;
static uint64_t values[MOST_VALUES], after[MOST_VALUES];
static size_t n;
static enig_move chosen;
static char text[TEXT_BYTES];

static position now(void) {
    return position_of(rules, values, n);
}

static char *append(char *out, const char *words) {
    while ((*out = *words++))
        out++;
    return out;
}

// NULL if that many bytes do not fit.
EXPORT char *text_room(size_t length) {
    return length <= TEXT_BYTES ? text : NULL;
}

EXPORT const char *load(size_t length, bool staircase, bool misere) {
    static char message[sizeof(quotation) + 100];
    rules = (game_choice){staircase ? ENIG_GAME_STAIRCASE : ENIG_GAME_ENIGMATIC,
                          misere ? ENIG_MISERE : ENIG_NORMAL};
    pasted_array found = read_array((span){text, length}, values, MOST_VALUES);
    n = found.count <= MOST_VALUES ? found.count : 0;
    enig_sort(values, n);
    if (found.problem) {
        append(append(append(message, quote(found.culprit).text), " "), found.problem);
        return message;
    }
    if (found.count > MOST_VALUES)
        return "this page takes up to 10,000 values";
    return n == 0 ? "there are no values; try 3 5 5 8" : NULL;
}

EXPORT size_t value_count(void) {
    return n;
}

EXPORT const uint64_t *sorted_values(void) {
    return values;
}

EXPORT bool mover_wins(void) {
    return position_wins(now());
}

EXPORT const picture *lay_out(size_t steps, size_t columns, size_t rows) {
    static picture whole;
    picture_lay_out(&whole, now(),
                    (picture_limits){.columns = columns, .rows = rows, .steps = steps});
    return &whole;
}

// False if the game is over.
EXPORT bool choose_best(void) {
    return enig_nim_best_move(now(), &chosen);
}

EXPORT const char *choose_typed(size_t length) {
    return read_move((span){text, length}, rules.game, now(), &chosen);
}

// The move that takes the cell in `column` at `height`, in a row that begins at column `first`.
// False if no move does.
EXPORT bool choose_cell(size_t first, size_t column, uint64_t height) {
    if (rules.game == ENIG_GAME_ENIGMATIC)
        return now().game->resize(values, n, first, n - 1 - column, &chosen);
    chosen = (enig_move){height - 1, values[column], 1};
    return column == first;
}

// How many numbers the chosen move is written with, and then those numbers.
EXPORT const uint64_t *chosen_numbers(void) {
    static uint64_t numbers[4];
    written_move written = write_move(rules.game, chosen);
    numbers[0] = written.count;
    for (size_t i = 0; i < written.count; i++)
        numbers[1 + i] = written.numbers[i];
    return numbers;
}

EXPORT const uint64_t *values_after_chosen(void) {
    for (size_t i = 0; i < n; i++)
        after[i] = values[i];
    now().game->apply(after, n, chosen);
    return after;
}
