#include "tester/crash_summary.h"

#include "util/lines.h"
#include "util/short_string.h"
#include "util/string_buffer.h"

// ---- Collecting lines. A recursion is shortened in the way that Python shortens its own.

enum { MAX_EQUAL_LINES = 3 };
static const char repeat_marker[] = "  [Previous line repeated ";

typedef struct {
    string_buffer text;
    span last_line;
    size_t equal_lines; // how many times in a row last_line has come
} line_collector;

static void write_repeat_count(line_collector *self) {
    if (self->equal_lines > MAX_EQUAL_LINES)
        string_buffer_printf(&self->text, "%s%s]\n", repeat_marker,
                             format_count(self->equal_lines - MAX_EQUAL_LINES, "more time").text);
    self->equal_lines = 0;
}

static void collect_line(line_collector *self, span line) {
    if (line.length == 0)
        return;
    span last = self->last_line;
    if (line.length != last.length || memcmp(line.text, last.text, line.length) != 0)
        write_repeat_count(self);
    self->last_line = line;
    if (++self->equal_lines > MAX_EQUAL_LINES)
        return;
    string_buffer_append(&self->text, line);
    string_buffer_append_char(&self->text, '\n');
}

static span collected_lines(line_collector *self) {
    write_repeat_count(self);
    return string_buffer_span(&self->text);
}

// Appends a line of a message that was printed on several lines.
static void join_line(string_buffer *message, span line) {
    line = without_leading_space(line);
    if (message->length > 0 && message->text[message->length - 1] != ' ')
        string_buffer_append_char(message, ' ');
    string_buffer_append(message, line);
}

// ---- Locations in the user's files

// A location is written F.cpp:14, or in Python F.py", line 14.
static bool starts_with_line_number(span text) {
    bool has_colon_form = text.length > 1 && text.text[0] == ':' && is_digit(text.text[1]);
    return has_colon_form || prefix_length(text, "\", line ");
}

// Returns the line from its first location in one of the named files; empty if there is none.
static span find_user_location(span line, string_list names) {
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        span match = find_substring(line, name);
        while (match.length > 0) {
            bool is_whole_name = match.text == line.text || strchr(" \t/\\(\"", match.text[-1]);
            span after_name = subspan(match, strlen(name), match.length);
            if (is_whole_name && starts_with_line_number(after_name))
                return match;
            match = find_substring(subspan(match, 1, match.length), name);
        }
    }
    return subspan(line, 0, 0);
}

// Returns the first "FILE:LINE" in one of the named files, or NULL.
static const char *first_user_location(arena *memory, span report, string_list names) {
    while (report.length > 0) {
        span location = find_user_location(next_line(&report), names);
        if (location.length == 0)
            continue;
        size_t end = 0;
        while (end + 1 < location.length &&
               !starts_with_line_number(subspan(location, end, location.length)))
            end++;
        end++; // past the colon
        while (end < location.length && is_digit(location.text[end]))
            end++;
        return arena_strndup(memory, subspan(location, 0, end));
    }
    return NULL;
}

// ---- A sanitizer's report

// assert() and the debug mode of libstdc++ print their message on standard error and call abort(),
// so the sanitizer reports only SIGABRT. The library's message may be wrapped over two lines.
static void collect_abort_message(line_collector *lines, span errors,
                                  const language *source_language) {
    bool is_from_library = contains(errors, "Objects involved in the operation");
    span previous = span_of("");
    while (errors.length > 0) {
        span line = next_line(&errors);
        bool is_message = is_from_library
                              ? prefix_length(line, "Error: ") || prefix_length(previous, "Error: ")
                              : source_language->is_crash_cause(line, previous);
        if (is_message)
            collect_line(lines, line);
        previous = line;
    }
}

// Leaves out addresses and process IDs, which mean nothing to the user and differ between runs.
static span sanitizer_message(span report) {
    span from_ubsan = find_substring(report, "runtime error: ");
    if (from_ubsan.length > 0)
        return next_line(&from_ubsan);
    span message = rest_of_line_after(report, "Sanitizer: ");
    message = before_substring(message, " on ");
    return before_substring(message, " (pc ");
}

static bool is_stack_frame(span line) {
    span unindented = without_leading_space(line);
    return is_indented(line) && prefix_length(unindented, "#");
}

// Only the first stack trace shows the error. Later ones show where the memory was allocated.
static void collect_user_frames(line_collector *lines, span report, string_list names) {
    bool is_in_trace = false;
    while (report.length > 0) {
        span line = next_line(&report);
        if (is_in_trace && !is_stack_frame(line))
            return;
        is_in_trace = is_stack_frame(line);
        if (is_in_trace && find_user_location(line, names).length > 0)
            collect_line(lines, find_substring(line, " in "));
    }
}

static crash_summary summarise_sanitizer_report(arena *memory, const run_result *run,
                                                const language *source_language,
                                                string_list names) {
    span report = run->sanitizer_report;
    line_collector lines = {.text = string_buffer_new(memory)};
    bool is_abort = contains(report, "Sanitizer: ABRT");
    if (is_abort)
        collect_abort_message(&lines, run->standard_error, source_language);
    if (lines.text.length == 0)
        collect_line(&lines, sanitizer_message(report));
    string_buffer message = string_buffer_new(memory);
    for (span rest = collected_lines(&lines); rest.length > 0;)
        join_line(&message, next_line(&rest));
    collect_user_frames(&lines, report, names);
    return (crash_summary){
        .message = string_buffer_span(&message),
        .lines = collected_lines(&lines),
        .location = first_user_location(memory, report, names),
        .is_abort = is_abort,
    };
}

// ---- A runtime's stack trace

static crash_summary summarise_stack_trace(arena *memory, const run_result *run,
                                           const language *source_language, string_list names) {
    line_collector lines = {.text = string_buffer_new(memory)};
    string_buffer message = string_buffer_new(memory);
    bool previous_was_cause = false;
    bool has_user_frame = false;
    span previous = span_of("");
    for (span errors = run->standard_error; errors.length > 0;) {
        span line = next_line(&errors);
        bool is_cause = source_language->is_crash_cause(line, previous);
        if (is_cause && !previous_was_cause) // if exceptions are chained, keep only the last
            message = string_buffer_new(memory);
        if (is_cause)
            join_line(&message, line);
        previous_was_cause = is_cause;
        bool is_user_frame = find_user_location(line, names).length > 0;
        has_user_frame |= is_user_frame;
        if (is_cause || is_user_frame || prefix_length(line, repeat_marker))
            collect_line(&lines, before_substring(line, " +0x")); // Go appends a code offset
        previous = line;
    }
    // A program ends normally if one of its threads dies of an exception. Without a stack frame,
    // the text is more likely to be debug output.
    if (message.length == 0 || (run_succeeded(run) && !has_user_frame))
        return (crash_summary){.lines = span_of("")};
    return (crash_summary){.message = string_buffer_span(&message),
                           .lines = collected_lines(&lines)};
}

crash_summary summarise_crash(arena *memory, const run_result *run, const language *source_language,
                              string_list source_names) {
    if (!source_language)
        return (crash_summary){.lines = span_of("")};
    if (run->sanitizer_report.length > 0)
        return summarise_sanitizer_report(memory, run, source_language, source_names);
    return summarise_stack_trace(memory, run, source_language, source_names);
}
