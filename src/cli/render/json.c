// Renders a position as JSON, with nothing left out. Numbers are exact, even above 2^53.
#include "cli/render/render.h"

static void print_array(const uint64_t *values, size_t n) {
    putchar('[');
    for (size_t i = 0; i < n; i++)
        printf("%s%s", i > 0 ? ", " : "", format_number(values[i]).text);
    putchar(']');
}

static void print_steps(const position *pos) {
    nim_sum running_sum = {0};
    putchar('[');
    for (size_t column = 0; column < pos->n; column++) {
        heap heaps = heaps_at_column(pos, column);
        enig_nim_add(&running_sum, heaps);
        if (!begins_step(pos, column))
            continue;
        printf("%s\n    {\"value\": %s, \"gap\": %s, \"heap\": %s, \"copies\": %s, \"xor\": %s}",
               column > 0 ? "," : "", format_number(pos->sorted[column]).text,
               format_number(gap_at(pos, column)).text, format_number(heaps.size).text,
               format_number(heaps.copies).text, format_number(running_sum.grundy).text);
    }
    fputs("\n  ]", stdout);
}

static void print_move(const nim_game *game, enig_move move) {
    putchar('{');
    for (size_t i = 0; i < game->field_count; i++)
        printf("%s\"%s\": %s", i > 0 ? ", " : "", game->fields[i].name,
               format_number(enig_move_field(game, &move, i)).text);
    putchar('}');
}

static void print_winning_moves(const position *pos) {
    nim_sum sum = enig_nim_sum(pos);
    const char *separator = "";
    putchar('[');
    for (size_t column = 0; column < pos->n; column++) {
        cut winning_cut = enig_nim_winning_cut(pos, sum, column);
        if (winning_cut.cells == 0)
            continue;
        printf("%s\n    ", separator);
        print_move(pos->game, pos->game->cut_to_move(pos, winning_cut));
        separator = ",";
    }
    fputs("\n  ]", stdout);
}

static void print_values_after_first_move(position pos) {
    enig_move move;
    if (!first_winning_move(pos, &move)) {
        fputs("null", stdout);
        return;
    }
    value_list after = values_after_move(pos, move);
    print_array(after.values, after.count);
    free(after.values);
}

void print_json(position pos) {
    bool is_misere = pos.convention == ENIG_MISERE;
    uint64_t grundy = enig_nim_grundy(&pos);
    puts("{");
    printf("  \"game\": \"%s\",\n", pos.game->name);
    printf("  \"convention\": \"%s\",\n", is_misere ? "misere" : "normal");
    printf("  \"verdict\": \"%s\",\n", grundy != 0 ? "YES" : "NO");
    printf("  \"grundy\": %s,\n", is_misere ? "null" : format_number(grundy).text);
    if (is_misere)
        printf("  \"misere_grundy\": %s,\n", format_number(grundy).text);
    fputs("  \"sorted\": ", stdout);
    print_array(pos.sorted, pos.n);
    fputs(",\n  \"steps\": ", stdout);
    print_steps(&pos);
    fputs(",\n  \"winning_moves\": ", stdout);
    print_winning_moves(&pos);
    fputs(",\n  \"after_first_move\": ", stdout);
    print_values_after_first_move(pos);
    puts("\n}");
}
