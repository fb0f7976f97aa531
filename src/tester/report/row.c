#include "tester/report/row.h"

#include <stdlib.h>

static const char *kept(arena *memory, const char *text) {
    return text ? arena_strndup(memory, span_of(text)) : NULL;
}

static const char *mistake_of(arena *memory, const judge_result *findings) {
    if (findings->step.is_hack)
        return arena_printf(memory, "hacked by %s", findings->step.name);
    if (findings->mistake.label)
        return kept(memory, findings->mistake.label);
    if (!findings->repeats)
        return "does not repeat";
    return findings->failure.run.sanitizer_report.length > 0 ? "a check failed" : NULL;
}

// A pass with no sanitizers is named too, since a table has no room for notes.
static const char *gaps_in_a_pass(arena *memory, const tester_result *result,
                                  const tester_settings *settings) {
    const char *gaps = why_partial(memory, settings);
    if (!result->in || !result->in->build_with_sanitizers || result->checked.has_sanitizers)
        return gaps;
    return gaps ? arena_printf(memory, "%s, no sanitizers", gaps) : "no sanitizers";
}

mark mark_of(arena *memory, const tester_result *result, const tester_settings *settings) {
    mark made = {.file = kept(memory, name_of(result)), .verdict = result->verdict};
    if (result->verdict == NOT_JUDGED)
        made.reason = kept(memory, result->reason);
    if (result->verdict == PASSED)
        made.partial = gaps_in_a_pass(memory, result, settings);
    if (has_failure(result)) {
        made.stage = settings->only_input ? 0 : result->findings.step.stage + 1;
        made.mistake = mistake_of(memory, &result->findings);
        made.diagnosis = kept(memory, result->findings.mistake.sentence);
    }
    return made;
}

// ---- JSON

// What is not printable is escaped, since the line may go to a terminal. A byte that is not UTF-8
// cannot be had in JSON, and becomes U+FFFD.
static void print_json_text(FILE *to, span text) {
    enum { REPLACEMENT = 0xfffd, PAST_16_BITS = 0x10000 };
    fputc('"', to);
    while (text.length > 0) {
        escaped_character next = enig_escape_first(text);
        unsigned code = enig_first_character(text).code;
        if (next.printable)
            fprintf(to, "%s%s", code == '"' || code == '\\' ? "\\" : "", next.text);
        else if (code < PAST_16_BITS)
            fprintf(to, "\\u%04x", code ? code : REPLACEMENT);
        else // a pair of surrogates
            fprintf(to, "\\u%04x\\u%04x", 0xd800 + ((code - PAST_16_BITS) >> 10),
                    0xdc00 + code % 1024);
        text = subspan(text, next.taken, text.length);
    }
    fputc('"', to);
}

static void print_member(FILE *to, const char *name, const char *text) {
    if (!text)
        return;
    fprintf(to, ", \"%s\": ", name);
    print_json_text(to, span_of(text));
}

void print_mark_as_json(FILE *to, const mark *row) {
    fputs("{\"file\": ", to);
    print_json_text(to, span_of(row->file));
    print_member(to, "verdict", verdict_word(row->verdict));
    if (row->stage > 0)
        fprintf(to, ", \"stage\": %zu", row->stage);
    print_member(to, "mistake", row->mistake);
    print_member(to, "diagnosis", row->diagnosis);
    print_member(to, "reason", row->reason);
    print_member(to, "partial", row->partial);
    print_member(to, "saved_in", row->saved_in);
    fputs("}\n", to);
}

// ---- The table. The file comes last, so that no name in any script can push a column aside.

enum { VERDICT_WIDTH = sizeof "MISSING OUTPUT" - 1 };

static void print_row(FILE *to, const mark *row, int mistake_width, bool has_colour) {
    fprintf(to, "%s%-*s%s  %-5s  %-*s  ",
            style_code(row->verdict == PASSED ? STYLE_GOOD : STYLE_BAD, has_colour), VERDICT_WIDTH,
            verdict_word(row->verdict), style_code(STYLE_PLAIN, has_colour),
            row->stage > 0 ? format_number(row->stage).text : "-", mistake_width,
            row->mistake ? row->mistake : "-");
    print_escaped_text(to, span_of(row->file));
    if (row->reason || row->partial) {
        fputs(row->reason ? " (" : " (partial: ", to);
        print_escaped_text(to, span_of(row->reason ? row->reason : row->partial));
        fputc(')', to);
    }
    fputc('\n', to);
}

typedef struct {
    const char *name;
    size_t count;
} tally;

static int commonest_first(const void *left, const void *right) {
    const tally *a = left;
    const tally *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->name, b->name);
}

static const char *verdict_of(const mark *row) {
    return verdict_word(row->verdict);
}

static const char *label_of(const mark *row) {
    return row->mistake;
}

static void print_counts(FILE *to, const char *heading, const mark *rows, size_t count,
                         const char *(*name_in)(const mark *row)) {
    tally *tallies = xreallocarray(NULL, count, sizeof *tallies);
    size_t kinds = 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = name_in(&rows[i]);
        if (!name)
            continue;
        size_t kind = 0;
        while (kind < kinds && strcmp(tallies[kind].name, name) != 0)
            kind++;
        if (kind == kinds)
            tallies[kinds++] = (tally){name, 0};
        tallies[kind].count++;
    }
    qsort(tallies, kinds, sizeof *tallies, commonest_first);
    if (kinds > 0)
        fprintf(to, "\n%s\n", heading);
    for (size_t kind = 0; kind < kinds; kind++)
        fprintf(to, "%5zu  %s\n", tallies[kind].count, tallies[kind].name);
    free(tallies);
}

void print_marks(FILE *to, const mark *rows, size_t count, bool has_colour) {
    size_t mistake_width = strlen("Mistake");
    for (size_t i = 0; i < count; i++)
        if (rows[i].mistake)
            mistake_width = MAX(mistake_width, strlen(rows[i].mistake));
    fprintf(to, "%s%-*s  Stage  %-*s  File%s\n", style_code(STYLE_BOLD, has_colour), VERDICT_WIDTH,
            "Verdict", (int)mistake_width, "Mistake", style_code(STYLE_PLAIN, has_colour));
    for (size_t i = 0; i < count; i++)
        print_row(to, &rows[i], (int)mistake_width, has_colour);
    print_counts(to, "Verdicts", rows, count, verdict_of);
    print_counts(to, "Mistakes", rows, count, label_of);
}
