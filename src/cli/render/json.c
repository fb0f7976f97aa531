// Everything about a position, for programs. Numbers are exact, even past 2^53.
#include "cli/options.h"
#include "cli/render/render.h"

#include <inttypes.h>

static void print_array(const uint64_t *values, size_t n) {
    putchar('[');
    for (size_t i = 0; i < n; i++)
        printf("%s%" PRIu64, i > 0 ? ", " : "", values[i]);
    putchar(']');
}

static void print_steps(position at) {
    uint64_t xor_so_far = 0;
    for (size_t i = 0; i < at.n; i++) {
        heap here = heap_at(at, i);
        xor_so_far ^= heap_xor(here);
        if (begins_step(at, i))
            printf("%s\n    {\"value\": %" PRIu64 ", \"gap\": %" PRIu64 ", \"heap\": %" PRIu64
                   ", \"copies\": %" PRIu64 ", \"xor\": %" PRIu64 "}",
                   i > 0 ? "," : "", at.sorted[i], gap_at(at.sorted, i), here.size, here.copies,
                   xor_so_far);
    }
}

static void print_moves(position at, nim_sum sum, enig_game game) {
    const char *comma = "";
    for (size_t i = 0; i < at.n; i++) {
        enig_move move;
        if (!enig_nim_winning_move(at, sum, i, &move))
            continue;
        if (game == ENIG_GAME_STAIRCASE)
            printf("%s\n    {\"from\": %" PRIu64 ", \"to\": %" PRIu64 "}", comma, move.high,
                   move.low);
        else
            printf("%s\n    {\"l\": %" PRIu64 ", \"r\": %" PRIu64 ", \"k\": %" PRIu64 "}", comma,
                   move.low, move.high, move.count);
        comma = ",";
    }
}

void print_json(position at, game_choice rules) {
    nim_sum sum = enig_nim_sum(at);
    bool misere = rules.convention == ENIG_MISERE;
    printf("{\n  \"game\": \"%s\",\n  \"convention\": \"%s\",\n  \"verdict\": \"%s\",\n  "
           "\"grundy\": %s,\n  \"sorted\": ",
           game_names[rules.game], misere ? "misere" : "normal",
           enig_nim_wins(sum, at.convention) ? "YES" : "NO",
           misere ? "null" : phrase_of("%" PRIu64, sum.grundy).text);
    print_array(at.sorted, at.n);
    fputs(",\n  \"steps\": [", stdout);
    print_steps(at);
    fputs("\n  ],\n  \"winning_moves\": [", stdout);
    print_moves(at, sum, rules.game);
    fputs("\n  ],\n  \"after_first_move\": ", stdout);
    enig_move first;
    if (enig_nim_winning_moves(at, &first, 1) > 0) {
        value_list after = after_move(at, first);
        print_array(after.values, after.count);
        free(after.values);
    } else {
        fputs("null", stdout);
    }
    puts("\n}");
}
