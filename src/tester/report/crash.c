#include "tester/report/crash.h"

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
    return (digest){.text = arena_take(memory, (bytes + 2) * most_growth)};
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
    for (span rest = text; rest.length > 0; take_line(&rest))
        lines++;
    if (lines <= 2 * at_each_end + 1)
        return text;
    span tail = text;
    size_t head_bytes = 0;
    for (size_t i = 0; i < lines - at_each_end; i++) {
        if (i == at_each_end)
            head_bytes = text.length - tail.length;
        take_line(&tail);
    }
    span mark =
        span_of(formatted(memory, "(%s more lines)\n", grouped(lines - 2 * at_each_end).text));
    char *both = arena_take(memory, head_bytes + mark.length + tail.length);
    memcpy(both, text.text, head_bytes);
    memcpy(both + head_bytes, mark.text, mark.length);
    memcpy(both + head_bytes + mark.length, tail.text, tail.length);
    return (span){both, head_bytes + mark.length + tail.length};
}

// The line from where it names one of the files with a line's number, or else an empty span. The
// forms are F.cpp:14 and, in Python, F.py", line 14.
static span from_own_place(span line, word_list names) {
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.words[i];
        for (span at = from_first(line, name); at.length > 0;
             at = from_first(between(at, 1, at.length), name)) {
            span after = between(at, strlen(name), at.length);
            bool starts_a_name = at.text == line.text || strchr(" \t/\\(\"", at.text[-1]);
            bool has_a_number = after.length > 1 && after.text[0] == ':' && is_digit(after.text[1]);
            if (starts_a_name && (has_a_number || prefix_length(after, "\", line ")))
                return at;
        }
    }
    return between(line, 0, 0);
}

// ---- A sanitizer's report

// The library's checks say what is wrong on standard error, and then abort. Their sentence may be
// wrapped over two lines.
static void gather_reason_for_abort(digest *into, span errors, const language *in) {
    bool is_by_the_library = mentions(errors, "Objects involved in the operation");
    for (span before = span_of(""); errors.length > 0;) {
        span line = take_line(&errors);
        bool is_the_sentence = prefix_length(line, "Error: ") || prefix_length(before, "Error: ");
        if (is_by_the_library ? is_the_sentence : in->names_the_cause(line, before))
            gather(into, line);
        before = line;
    }
}

// Addresses and process numbers say nothing to the user, and differ from run to run.
static span sentence_of(span report) {
    span rest = from_first(report, "runtime error: ");
    if (rest.length > 0)
        return take_line(&rest);
    rest = from_first(report, "Sanitizer: ");
    span sentence = take_line(&rest);
    sentence = between(sentence, prefix_length(sentence, "Sanitizer: "), sentence.length);
    return up_to(up_to(sentence, " on "), " (pc ");
}

static bool is_frame(span line) {
    return is_indented(line) &&
           prefix_length(between(line, skip_separators(line, 0), line.length), "#");
}

// The first stack of frames says where it happened. Later ones say where memory came from.
static void gather_own_frames(digest *into, span report, word_list names) {
    bool has_begun = false;
    while (report.length > 0) {
        span line = take_line(&report);
        if (has_begun && !is_frame(line))
            return;
        has_begun = is_frame(line);
        if (has_begun && from_own_place(line, names).length > 0)
            gather(into, from_first(line, " in "));
    }
}

static const char *first_own_place(arena *memory, span report, word_list names) {
    while (report.length > 0) {
        span place = from_own_place(take_line(&report), names);
        if (place.length == 0)
            continue;
        // The name may hold a colon itself, but not one before a digit.
        size_t end = 0;
        while (end + 1 < place.length && !(place.text[end] == ':' && is_digit(place.text[end + 1])))
            end++;
        for (end++; end < place.length && is_digit(place.text[end]);)
            end++;
        return copy_of(memory, between(place, 0, end));
    }
    return NULL;
}

static crash_story from_report(arena *memory, const run_record *run, const language *in,
                               word_list names) {
    digest lines = new_digest(memory, run->report.length + run->errors.length);
    if (mentions(run->report, "Sanitizer: ABRT"))
        gather_reason_for_abort(&lines, run->errors, in);
    if (lines.length == 0)
        gather(&lines, sentence_of(run->report));
    gather_own_frames(&lines, run->report, names);
    return (crash_story){gathered(&lines), first_own_place(memory, run->report, names)};
}

// ---- A runtime's own trace

crash_story tell_of_crash(arena *memory, const run_record *run, const language *in,
                          word_list own_names) {
    if (!in || !in->names_the_cause)
        return (crash_story){span_of(""), NULL};
    if (run->report.length > 0)
        return from_report(memory, run, in, own_names);

    digest lines = new_digest(memory, run->errors.length);
    bool has_a_cause = false;
    span before = span_of("");
    for (span rest = run->errors; rest.length > 0;) {
        span line = take_line(&rest);
        bool is_a_cause = in->names_the_cause(line, before);
        has_a_cause |= is_a_cause;
        if (is_a_cause || from_own_place(line, own_names).length > 0)
            gather(&lines, up_to(line, " +0x")); // where Go adds offsets and addresses
        before = line;
    }
    return (crash_story){has_a_cause ? gathered(&lines) : span_of(""), NULL};
}
