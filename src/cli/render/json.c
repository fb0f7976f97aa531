// Everything about a position, for programs. Numbers are exact, even past 2^53.
#include "cli/render/render.h"

static void print_array(const uint64_t *values, size_t n) {
    putchar('[');
    for (size_t i = 0; i < n; i++)
        printf("%s%s", i > 0 ? ", " : "", format_number(values[i]).text);
    putchar(']');
}

static void print_steps(const position *at) {
    nim_sum so_far = {0};
    for (size_t i = 0; i < at->n; i++) {
        heap here = heap_at(at, i);
        enig_nim_add(&so_far, here);
        if (begins_step(at, i))
            printf(
                "%s\n    {\"value\": %s, \"gap\": %s, \"heap\": %s, \"copies\": %s, \"xor\": %s}",
                i > 0 ? "," : "", format_number(at->sorted[i]).text,
                format_number(gap_at(at, i)).text, format_number(here.size).text,
                format_number(here.copies).text, format_number(so_far.grundy).text);
    }
}

static void print_moves(const position *at, nim_sum sum) {
    const char *comma = "";
    for (size_t column = 0; column < at->n; column++) {
        cut winning = enig_nim_winning_cut(at, sum, column);
        if (winning.cells == 0)
            continue;
        enig_move move = at->game->move_of(at, winning);
        printf("%s\n    {", comma);
        for (size_t i = 0; i < at->game->field_count; i++)
            printf("%s\"%s\": %s", i > 0 ? ", " : "", at->game->fields[i].name,
                   format_number(enig_move_field(at->game, &move, i)).text);
        putchar('}');
        comma = ",";
    }
}

void print_json(position at) {
    nim_sum sum = enig_nim_sum(&at);
    bool misere = at.convention == ENIG_MISERE;
    printf("{\n  \"game\": \"%s\",\n  \"convention\": \"%s\",\n  \"verdict\": \"%s\",\n  "
           "\"grundy\": %s,\n",
           at.game->name, misere ? "misere" : "normal", enig_nim_grundy(&at) ? "YES" : "NO",
           misere ? "null" : format_number(sum.grundy).text);
    if (misere)
        printf("  \"misere_grundy\": %s,\n", format_number(enig_nim_grundy(&at)).text);
    fputs("  \"sorted\": ", stdout);
    print_array(at.sorted, at.n);
    fputs(",\n  \"steps\": [", stdout);
    print_steps(&at);
    fputs("\n  ],\n  \"winning_moves\": [", stdout);
    print_moves(&at, sum);
    fputs("\n  ],\n  \"after_first_move\": ", stdout);
    enig_move first;
    if (first_winning_move(at, &first)) {
        value_list after = after_move(at, first);
        print_array(after.values, after.count);
        free(after.values);
    } else {
        fputs("null", stdout);
    }
    puts("\n}");
}
