// Renders a position for the terminal: a diagram of its cells, and a table that xors its heaps.
#include "cli/render/render.h"

enum {
    CELL_WIDTH = 3, // a space and two characters
    INDENT = 2,
    MAX_BINARY_DIGITS = 20, // with more, a row of the table has room for only one binary number
    WRAP_WIDTH = 80
};

// These limits make the diagram fit a terminal of 80 by 24.
static void lay_out(picture *layout, position pos, cut marked_cut) {
    picture_limits limits = {.max_steps = 9,
                             .max_columns = 16,
                             .max_rows = 12,
                             .column_label_limit = 100,
                             .focus_column = marked_cut.column};
    picture_lay_out(layout, pos, limits);
}

// ---- The diagram

static void print_cell(picture_cell cell, bool is_marked) {
    static const char *const symbols[] = {
        [CELL_LEFT_OUT] = "..", [CELL_HEAP] = "##", [CELL_OUTSIDE_HEAP] = "[]"};
    if (cell.kind == CELL_NONE) {
        printf("%*s", CELL_WIDTH, "");
        return;
    }
    style cell_style = cell.kind == CELL_HEAP ? STYLE_ACCENT : STYLE_FAINT;
    printf(" %s%s%s", stdout_style(is_marked ? STYLE_BAD : cell_style),
           is_marked ? "xx" : symbols[cell.kind], stdout_style(STYLE_PLAIN));
}

static void print_column_labels(const picture *layout, int margin) {
    if (layout->columns_folded) {
        printf("%*s  %s\n", margin, "", picture_columns_note(layout).text);
        return;
    }
    // The values are sorted, so the columns whose labels fit are the leftmost ones.
    int label_count = 0;
    while (label_count < layout->width && *picture_column_label(layout, label_count).text)
        label_count++;
    if (label_count == 0)
        return;
    printf("%*s ", margin, "");
    for (int x = 0; x < label_count; x++)
        printf("%*s", CELL_WIDTH, picture_column_label(layout, x).text);
    putchar('\n');
}

void print_diagram(position pos, cut marked_cut) {
    picture layout;
    lay_out(&layout, pos, marked_cut);
    if (layout.height == 0) {
        puts("  (no cells)");
        return;
    }

    // The left margin holds the heights, under their heading.
    int height_digits = text_width(format_number(largest_value(&pos)));
    int margin = INDENT + MAX(height_digits, (int)strlen("height"));
    printf("%s%*s %*s   heap%s\n", stdout_style(STYLE_BOLD), margin, "height",
           CELL_WIDTH * layout.width, "", stdout_style(STYLE_PLAIN));

    for (int y = layout.height - 1; y >= 0; y--) {
        picture_line line = picture_line_at(&layout, y);
        printf("%*s ", margin, line.height_label.text);
        for (int x = 0; x < layout.width; x++) {
            picture_cell cell = picture_cell_at(&layout, x, y);
            print_cell(cell, picture_is_cell_taken(&layout, marked_cut, 0, cell));
        }
        if (*line.heaps_label.text)
            printf("   %s", line.heaps_label.text);
        putchar('\n');
    }
    print_column_labels(&layout, margin);
}

// ---- The table

static void print_table_row(const table_row *row, const int widths[TABLE_FIELD_COUNT]) {
    for (size_t field = 0; field < TABLE_FIELD_COUNT; field++)
        printf("%*s", INDENT + widths[field], row->fields[field].text);
}

static void widen_to_fit(int widths[TABLE_FIELD_COUNT], const table_row *row) {
    for (size_t field = 0; field < TABLE_FIELD_COUNT; field++)
        widths[field] = MAX(widths[field], text_width(row->fields[field]));
}

void print_heap_table(position pos, cut marked_cut) {
    picture layout;
    lay_out(&layout, pos, marked_cut);

    const table_row heading = {
        .fields = {{"value"}, {"gap"}, {"heap"}, {"adds"}, {"xor"}, {"binary"}}};
    table_row rows[MAX_STEPS];
    int widths[TABLE_FIELD_COUNT] = {0};
    widen_to_fit(widths, &heading);
    for (size_t i = 0; i < layout.step_count; i++) {
        rows[i] = picture_table_row(&layout, &layout.steps[i], MAX_BINARY_DIGITS);
        widen_to_fit(widths, &rows[i]);
    }

    puts(texts_of(pos.game)->table_caption);
    fputs(stdout_style(STYLE_BOLD), stdout);
    print_table_row(&heading, widths);
    puts(stdout_style(STYLE_PLAIN));
    for (size_t i = 0; i < layout.step_count; i++) {
        print_table_row(&rows[i], widths);
        putchar('\n');
    }
}

// ---- Paragraphs

void print_wrapped(short_string text) {
    const char *rest = text.text;
    while (*rest) {
        size_t length = wrapped_length(rest, WRAP_WIDTH);
        printf("%.*s\n", (int)length, rest);
        rest += length;
        rest += strspn(rest, " ");
    }
}
