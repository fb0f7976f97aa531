// A position in the terminal: the picture, and the table that adds up its heaps.
#include "cli/render/render.h"

// It fits a terminal of 80 by 24, and keeps the start of the marked move in sight.
static void lay_out(picture *whole, position at, cut marked) {
    picture_limits limits = {
        .steps = 9, .columns = 16, .rows = 12, .labelled = 100, .focus = marked.column};
    picture_lay_out(whole, at, limits);
}

enum { WIDEST_BINARY = 20 }; // past this, a line has room for only one number in binary

static void print_cell(picture_cell cell, bool is_taken) {
    static const char *const looks[] = {
        [CELL_LEFT_OUT] = "..", [CELL_HEAP] = "##", [CELL_REST] = "[]"};
    if (cell.kind == CELL_NONE) {
        fputs("   ", stdout);
        return;
    }
    style look = cell.kind == CELL_HEAP ? STYLE_ACCENT : STYLE_FAINT;
    printf(" %s%s%s", in_style(is_taken ? STYLE_BAD : look), is_taken ? "xx" : looks[cell.kind],
           in_style(STYLE_PLAIN));
}

void print_diagram(position at, cut marked) {
    picture whole;
    lay_out(&whole, at, marked);
    if (whole.height == 0) {
        puts("  (no cells)");
        return;
    }
    int indent = 2 + MAX(width_of(format_number(at.sorted[at.n - 1])), 6);
    printf("%s%*s %*s   heap%s\n", in_style(STYLE_BOLD), indent, "height", 3 * whole.width, "",
           in_style(STYLE_PLAIN));
    for (int y = whole.height; y-- > 0;) {
        picture_line line = picture_line_at(&whole, y);
        printf("%*s ", indent, line.height.text);
        for (int x = 0; x < whole.width; x++) {
            picture_cell cell = picture_cell_at(&whole, x, y);
            print_cell(cell, picture_takes(&whole, marked, 0, cell));
        }
        printf("%s%s\n", *line.heaps.text ? "   " : "", line.heaps.text);
    }
    if (whole.columns_folded)
        printf("%*s  %s\n", indent, "", picture_columns_note(&whole).text);
    for (int x = 0; !whole.columns_folded && whole.columns_labelled && x < whole.width; x++)
        printf("%*s%s", x == 0 ? indent + 4 : 3, picture_column_label(&whole, x).text,
               x + 1 < whole.width ? "" : "\n");
}

void print_table(position at, cut marked) {
    picture whole;
    lay_out(&whole, at, marked);
    table_row rows[1 + MAX_STEPS] = {
        {.fields = {{"value"}, {"gap"}, {"heap"}, {"adds"}, {"xor"}, {"binary"}}}};
    int widths[TABLE_FIELDS] = {0};
    for (size_t i = 0; i <= whole.count; i++) {
        if (i > 0)
            rows[i] = picture_table_row(&whole, &whole.steps[i - 1], WIDEST_BINARY);
        for (size_t field = 0; field < TABLE_FIELDS; field++)
            widths[field] = MAX(widths[field], width_of(rows[i].fields[field]));
    }
    puts(texts_of(at.game)->heaps_listed);
    for (size_t i = 0; i <= whole.count; i++) {
        fputs(i == 0 ? in_style(STYLE_BOLD) : "", stdout);
        for (size_t field = 0; field < TABLE_FIELDS; field++)
            printf("%*s", 2 + widths[field], rows[i].fields[field].text);
        puts(i == 0 ? in_style(STYLE_PLAIN) : "");
    }
}

void print_sentences(short_string text) {
    enum { WIDTH = 100 };
    for (const char *rest = text.text; *rest; rest += strspn(rest, " ")) {
        size_t length = wrapped_length(rest, WIDTH);
        printf("%.*s\n", (int)length, rest);
        rest += length;
    }
}
