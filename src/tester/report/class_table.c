// The table of a class. The file comes last, so that a long name cannot push a column aside.
#include "os/terminal.h"
#include "tester/report/describe_result.h"
#include "tester/report/row.h"

#include <stdlib.h>

enum { VERDICT_WIDTH = sizeof "MISSING OUTPUT" - 1 };

static void print_row(FILE *out, const result_row *row, int mistake_width, bool has_colour) {
    fprintf(out, "%s%-*s%s  %-5s  %-*s  ",
            style_code(row->verdict == PASSED ? STYLE_GOOD : STYLE_BAD, has_colour), VERDICT_WIDTH,
            verdict_name(row->verdict), style_code(STYLE_PLAIN, has_colour),
            row->stage > 0 ? format_number(row->stage).text : "-", mistake_width,
            row->mistake ? row->mistake : "-");
    print_escaped_text(out, span_of(row->file));
    if (row->reason || row->partial) {
        fputs(row->reason ? " (" : " (partial: ", out);
        print_escaped_text(out, span_of(row->reason ? row->reason : row->partial));
        fputc(')', out);
    }
    fputc('\n', out);
}

typedef struct {
    const char *name;
    size_t count;
} label_count;

static int most_frequent_first(const void *left, const void *right) {
    const label_count *a = left;
    const label_count *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->name, b->name);
}

static const char *verdict_of(const result_row *row) {
    return verdict_name(row->verdict);
}

static const char *mistake_of(const result_row *row) {
    return row->mistake;
}

static void print_counts(FILE *out, const char *heading, const result_row *rows, size_t count,
                         const char *(*label_of_row)(const result_row *row)) {
    label_count *counts = xreallocarray(NULL, count, sizeof *counts);
    size_t label_total = 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = label_of_row(&rows[i]);
        if (!name)
            continue;
        size_t index = 0;
        while (index < label_total && strcmp(counts[index].name, name) != 0)
            index++;
        if (index == label_total)
            counts[label_total++] = (label_count){name, 0};
        counts[index].count++;
    }
    qsort(counts, label_total, sizeof *counts, most_frequent_first);
    if (label_total > 0)
        fprintf(out, "\n%s\n", heading);
    for (size_t index = 0; index < label_total; index++)
        fprintf(out, "%5zu  %s\n", counts[index].count, counts[index].name);
    free(counts);
}

void print_class_table(FILE *out, const result_row *rows, size_t count, bool has_colour) {
    size_t mistake_width = strlen("Mistake");
    for (size_t i = 0; i < count; i++)
        if (rows[i].mistake)
            mistake_width = MAX(mistake_width, strlen(rows[i].mistake));
    fprintf(out, "%s%-*s  Stage  %-*s  File%s\n", style_code(STYLE_BOLD, has_colour), VERDICT_WIDTH,
            "Verdict", (int)mistake_width, "Mistake", style_code(STYLE_PLAIN, has_colour));
    for (size_t i = 0; i < count; i++)
        print_row(out, &rows[i], (int)mistake_width, has_colour);
    print_counts(out, "Verdicts", rows, count, verdict_of);
    print_counts(out, "Mistakes", rows, count, mistake_of);
}
