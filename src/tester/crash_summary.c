#include "tester/crash_summary.h"

#include "util/lines.h"

#include <stdio.h>

// Lines, which are gathered. A line that repeats the one before, as in a recursion, is counted.
typedef struct {
    char *text;
    size_t length;
    span last;
    size_t repeats;
} digest;

static digest new_digest(arena *memory, size_t bytes) {
    // A count of repeats may be longer than the line that it stands for.
    const size_t most_growth = sizeof "    (once more)\n";
    return (digest){.text = arena_alloc(memory, (bytes + 2) * most_growth)};
}

static void count_repeats(digest *self) {
    char *end = self->text + self->length;
    if (self->repeats == 1)
        self->length += (size_t)sprintf(end, "    (once more)\n");
    else if (self->repeats > 1)
        self->length += (size_t)sprintf(end, "    (%zu times more)\n", self->repeats);
    self->repeats = 0;
}

static void gather(digest *self, span line) {
    if (line.length == 0)
        return;
    if (line.length == self->last.length && memcmp(line.text, self->last.text, line.length) == 0) {
        self->repeats++;
        return;
    }
    count_repeats(self);
    memcpy(self->text + self->length, line.text, line.length);
    self->length += line.length;
    self->text[self->length++] = '\n';
    self->last = line;
}

static span gathered(digest *self) {
    count_repeats(self);
    return (span){self->text, self->length};
}

span both_ends(arena *memory, span text, size_t at_each_end) {
    size_t lines = 0;
    for (span rest = text; rest.length > 0; next_line(&rest))
        lines++;
    if (lines <= 2 * at_each_end + 1)
        return text;
    span tail = text;
    size_t head_bytes = 0;
    for (size_t i = 0; i < lines - at_each_end; i++) {
        if (i == at_each_end)
            head_bytes = text.length - tail.length;
        next_line(&tail);
    }
    span mark = span_of(arena_printf(memory, "(%s more lines)\n",
                                     format_with_commas(lines - 2 * at_each_end).text));
    char *both = arena_alloc(memory, head_bytes + mark.length + tail.length);
    memcpy(both, text.text, head_bytes);
    memcpy(both + head_bytes, mark.text, mark.length);
    memcpy(both + head_bytes + mark.length, tail.text, tail.length);
    return (span){both, head_bytes + mark.length + tail.length};
}

// The line from where it names one of the files with a line's number, or else an empty span. The
// forms are F.cpp:14 and, in Python, F.py", line 14.
static span from_own_place(span line, string_list names) {
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        for (span at = find_substring(line, name); at.length > 0;
             at = find_substring(subspan(at, 1, at.length), name)) {
            span after = subspan(at, strlen(name), at.length);
            bool starts_a_name = at.text == line.text || strchr(" \t/\\(\"", at.text[-1]);
            bool has_a_number = after.length > 1 && after.text[0] == ':' && is_digit(after.text[1]);
            if (starts_a_name && (has_a_number || prefix_length(after, "\", line ")))
                return at;
        }
    }
    return subspan(line, 0, 0);
}

// ---- A sanitizer's report

// The library's checks say what is wrong on standard error, and then abort. Their sentence may be
// wrapped over two lines.
static void gather_reason_for_abort(digest *into, span errors, const language *in) {
    bool is_by_the_library = contains(errors, "Objects involved in the operation");
    for (span before = span_of(""); errors.length > 0;) {
        span line = next_line(&errors);
        bool is_the_sentence = prefix_length(line, "Error: ") || prefix_length(before, "Error: ");
        if (is_by_the_library ? is_the_sentence : in->is_crash_cause(line, before))
            gather(into, line);
        before = line;
    }
}

// Addresses and process numbers say nothing to the user, and differ from run to run.
static span sentence_of(span report) {
    span rest = find_substring(report, "runtime error: ");
    if (rest.length > 0)
        return next_line(&rest);
    rest = find_substring(report, "Sanitizer: ");
    span sentence = next_line(&rest);
    sentence = subspan(sentence, prefix_length(sentence, "Sanitizer: "), sentence.length);
    return before_substring(before_substring(sentence, " on "), " (pc ");
}

static bool is_frame(span line) {
    return is_indented(line) &&
           prefix_length(subspan(line, skip_separators(line, 0), line.length), "#");
}

// The first stack of frames says where it happened. Later ones say where memory came from.
static void gather_own_frames(digest *into, span report, string_list names) {
    bool has_begun = false;
    while (report.length > 0) {
        span line = next_line(&report);
        if (has_begun && !is_frame(line))
            return;
        has_begun = is_frame(line);
        if (has_begun && from_own_place(line, names).length > 0)
            gather(into, find_substring(line, " in "));
    }
}

static const char *first_own_place(arena *memory, span report, string_list names) {
    while (report.length > 0) {
        span place = from_own_place(next_line(&report), names);
        if (place.length == 0)
            continue;
        // The name may hold a colon itself, but not one before a digit.
        size_t end = 0;
        while (end + 1 < place.length && !(place.text[end] == ':' && is_digit(place.text[end + 1])))
            end++;
        for (end++; end < place.length && is_digit(place.text[end]);)
            end++;
        return arena_strndup(memory, subspan(place, 0, end));
    }
    return NULL;
}

static crash_story from_report(arena *memory, const run_result *run, const language *in,
                               string_list names) {
    digest lines = new_digest(memory, run->sanitizer_report.length + run->errors.length);
    if (contains(run->sanitizer_report, "Sanitizer: ABRT"))
        gather_reason_for_abort(&lines, run->errors, in);
    if (lines.length == 0)
        gather(&lines, sentence_of(run->sanitizer_report));
    gather_own_frames(&lines, run->sanitizer_report, names);
    return (crash_story){gathered(&lines), first_own_place(memory, run->sanitizer_report, names)};
}

// ---- A runtime's own trace

crash_story tell_of_crash(arena *memory, const run_result *run, const language *in,
                          string_list source_names) {
    if (!in || !in->is_crash_cause)
        return (crash_story){span_of(""), NULL};
    if (run->sanitizer_report.length > 0)
        return from_report(memory, run, in, source_names);

    digest lines = new_digest(memory, run->errors.length);
    bool has_a_cause = false;
    span before = span_of("");
    for (span rest = run->errors; rest.length > 0;) {
        span line = next_line(&rest);
        bool is_a_cause = in->is_crash_cause(line, before);
        has_a_cause |= is_a_cause;
        if (is_a_cause || from_own_place(line, source_names).length > 0)
            gather(&lines, before_substring(line, " +0x")); // where Go adds offsets and addresses
        before = line;
    }
    return (crash_story){has_a_cause ? gathered(&lines) : span_of(""), NULL};
}
