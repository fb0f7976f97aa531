// The table of a class, for a terminal.
#include "os/terminal.h"
#include "tester/report/describe_result.h"
#include "tester/report/row.h"

#include <stdlib.h>

void print_class_restrictions(FILE *out, const tester_settings *settings) {
    arena memory = {0};
    const char *restrictions = describe_restrictions(&memory, settings);
    if (restrictions)
        fprintf(out, "The whole class was given a partial set of tests: %s.\n", restrictions);
    arena_free(&memory);
}

// ---- The rows

// The cause comes last, because it is the longest.
enum { COLUMN_STUDENT, COLUMN_VERDICT, COLUMN_FILE, COLUMN_CAUSE, COLUMN_COUNT };
enum { COLUMN_GAP = 2 };

typedef struct {
    const char *cells[COLUMN_COUNT];
} table_line;

// wcwidth() needs a UTF-8 locale, which a static executable may lack. These ranges cover the
// accents of macOS file names, and the scripts of China, Japan and Korea.
static size_t character_width(uint32_t code) {
    bool is_combining = code >= 0x300 && code <= 0x36f;
    bool is_wide = (code >= 0x2e80 && code <= 0xa4cf) || (code >= 0xac00 && code <= 0xd7a3) ||
                   (code >= 0xff01 && code <= 0xff60);
    if (is_combining)
        return 0;
    return is_wide ? 2 : 1;
}

// The terminal columns that print_escaped_text() fills.
static size_t display_width(const char *text) {
    size_t width = 0;
    span rest = span_of(text);
    while (rest.length > 0) {
        escaped_character next = enig_escape_first(rest);
        uint32_t code = enig_first_character(rest).code_point;
        width += next.printable ? character_width(code) : strlen(next.text);
        rest = subspan(rest, next.input_length, rest.length);
    }
    return width;
}

static table_line line_of(arena *memory, const result_row *row) {
    const char *file = *path_within_student(row) ? path_within_student(row) : "-";
    if (row->file_count > 1)
        file = arena_printf(memory, "%s (best of %zu)", file, row->file_count);
    return (table_line){{row->student, verdict_name(row->verdict), file, row->cause}};
}

static void print_line(FILE *out, table_line line, const size_t *widths, style verdict_style,
                       bool has_colour) {
    size_t last_column = *line.cells[COLUMN_CAUSE] ? COLUMN_CAUSE : COLUMN_FILE;
    for (size_t column = 0; column <= last_column; column++) {
        bool is_styled = has_colour && column == COLUMN_VERDICT && verdict_style != STYLE_PLAIN;
        fputs(style_code(verdict_style, is_styled), out);
        print_escaped_text(out, span_of(line.cells[column]));
        fputs(style_code(STYLE_PLAIN, is_styled), out);
        size_t padding = widths[column] - display_width(line.cells[column]) + COLUMN_GAP;
        if (column < last_column)
            fprintf(out, "%*s", (int)padding, "");
    }
    fputc('\n', out);
}

static void widen_columns(size_t *widths, table_line line) {
    for (size_t column = 0; column < COLUMN_COUNT; column++)
        widths[column] = MAX(widths[column], display_width(line.cells[column]));
}

static void print_rows(FILE *out, const result_row *rows, size_t count, bool has_colour) {
    arena memory = {0};
    const table_line header = {{"Student", "Verdict", "File", "Cause"}};
    size_t widths[COLUMN_COUNT] = {0};
    widen_columns(widths, header);
    for (size_t i = 0; i < count; i++)
        widen_columns(widths, line_of(&memory, &rows[i]));

    print_line(out, header, widths, STYLE_PLAIN, has_colour);
    for (size_t i = 0; i < count; i++) {
        style verdict_style = rows[i].verdict == PASSED ? STYLE_GOOD : STYLE_BAD;
        print_line(out, line_of(&memory, &rows[i]), widths, verdict_style, has_colour);
    }
    arena_free(&memory);
}

// ---- The counts

typedef struct {
    const char *label;
    size_t count;
} label_count;

static int most_frequent_first(const void *left, const void *right) {
    const label_count *a = left;
    const label_count *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->label, b->label);
}

static const char *verdict_of(const result_row *row) {
    return verdict_name(row->verdict);
}

static const char *mistake_of(const result_row *row) {
    return row->mistake;
}

static void print_counts(FILE *out, const char *heading, const result_row *rows, size_t row_count,
                         const char *(*label_of)(const result_row *row)) {
    label_count *counts = xreallocarray(NULL, row_count, sizeof *counts);
    size_t distinct = 0;
    for (size_t i = 0; i < row_count; i++) {
        const char *label = label_of(&rows[i]);
        if (!label)
            continue;
        size_t index = 0;
        while (index < distinct && strcmp(counts[index].label, label) != 0)
            index++;
        if (index == distinct)
            counts[distinct++] = (label_count){label, 0};
        counts[index].count++;
    }
    qsort(counts, distinct, sizeof *counts, most_frequent_first);
    if (distinct > 0)
        fprintf(out, "\n%s\n", heading);
    for (size_t i = 0; i < distinct; i++)
        fprintf(out, "%5zu  %s\n", counts[i].count, counts[i].label);
    free(counts);
}

void print_class_table(FILE *out, const result_row *rows, size_t count, bool has_colour) {
    print_rows(out, rows, count, has_colour);
    print_counts(out, "Verdicts", rows, count, verdict_of);
    print_counts(out, "Mistakes", rows, count, mistake_of);
}
