#include "tester/toolchain/c_diagnostics.h"

#include "tester/toolchain/diagnostics.h"
#include "util/lines.h"
#include "util/string_buffer.h"

// Parts of the warnings that nearly always indicate a bug.
static const char *const bug_markers[] = {"uninitialized]",
                                          "[-Wreturn-type]",
                                          "[-Warray-bounds",
                                          "[-Waggressive-loop-optimizations]",
                                          "[-Woverflow]",
                                          "[-Wconstant-conversion]",
                                          "[-Winteger-overflow]",
                                          "[-Wshift-count-overflow]",
                                          "[-Wdiv-by-zero]",
                                          "[-Wdivision-by-zero]",
                                          "[-Wsequence-point]",
                                          "[-Wunsequenced]",
                                          "[-Winfinite-recursion]",
                                          "[-Wreturn-local-addr]",
                                          "[-Wreturn-stack-address]",
                                          "expects argument of type",
                                          "format specifies type",
                                          "parentheses around comparison in operand",
                                          "has lower precedence than ==",
                                          "has lower precedence than !=",
                                          NULL};

static void append_line(string_buffer *buffer, span line) {
    string_buffer_append(buffer, line);
    string_buffer_append_char(buffer, '\n');
}

static bool is_warning_about(span line, string_list file_names) {
    span location = before_substring(line, ": warning: ");
    if (location.length == line.length)
        return false;
    for (size_t i = 0; i < file_names.count; i++)
        if (contains(location, file_names.items[i]))
            return true;
    return false;
}

span bug_warnings(arena *memory, span log, string_list source_names) {
    string_buffer warnings = string_buffer_new(memory);
    while (log.length > 0) {
        span line = next_line(&log);
        if (is_warning_about(line, source_names) && contains_any(line, bug_markers))
            append_line(&warnings, line);
    }
    return string_buffer_span(&warnings);
}

span without_warnings(arena *memory, span log) {
    string_buffer kept = string_buffer_new(memory);
    bool is_in_warning = false;
    while (log.length > 0) {
        span line = next_line(&log);
        if (contains(line, ": warning: "))
            is_in_warning = true;
        else if (!is_indented(line) && !contains(line, ": note: "))
            is_in_warning = false;
        if (!is_in_warning)
            append_line(&kept, line);
    }
    return string_buffer_span(&kept);
}

span up_to_second_error(arena *memory, span log) {
    span rest = log;
    while (rest.length > 0 && !is_error_with_location(next_line(&rest)))
        continue;
    // An error is followed by its notes, and by excerpts. GCC indents its excerpts, and Clang
    // before version 17 puts a line of carets under them.
    size_t end = log.length - rest.length;
    while (rest.length > 0) {
        span line = next_line(&rest);
        if (is_error_with_location(line) || contains(line, ": In ") ||
            contains(line, ": At global"))
            break;
        if (contains(line, ": note: ") || contains(line, "^") || contains(line, " | "))
            end = log.length - rest.length;
    }
    return span_of(arena_strndup(memory, subspan(log, 0, end)));
}

// The first error's message, or an empty span if there is none or if it arose inside a header. An
// error in a header can come from a macro that collides with a name that a newer library uses.
static span first_message(span log) {
    while (log.length > 0) {
        span line = next_line(&log);
        if (prefix_length(line, "In file included from "))
            break;
        if (is_error_with_location(line))
            return find_substring(line, "error: ");
    }
    return span_of("");
}

bool is_punctuation_error(span log, span source_text) {
    static const char *const messages[] = {"expected ';'",
                                           "expected ',' or ';'",
                                           "expected initializer before",
                                           "expected ')' before ';'",
                                           "expected ']' before ';'",
                                           "expected '}' at end of input",
                                           "expected declaration before '}'",
                                           "a function-definition is not allowed here",
                                           "missing terminating",
                                           NULL};
    // C++17 reports a missing semicolon where it meets this newer syntax.
    static const char *const newer_syntax[] = {
        "requires", "concept", "consteval", "constinit",  "co_return",   "co_await",
        "co_yield", "<=>",     "char8_t",   "__VA_OPT__", "__cplusplus", NULL};
    return contains_any(first_message(log), messages) && !contains_any(log, newer_syntax) &&
           !contains_any(source_text, newer_syntax);
}

bool has_error_with(span log, const char *const *markers) {
    while (log.length > 0) {
        span line = next_line(&log);
        if (is_error_with_location(line) && contains_any(line, markers))
            return true;
    }
    return false;
}

// White space separates the names in a make rule, and so does a backslash at the end of a line.
static bool starts_with_separator(const char *text) {
    return is_ascii_space(text[0]) || (text[0] == '\\' && (text[1] == '\n' || text[1] == '\r'));
}

// In a make rule, a space or a # in a name follows a backslash, and a $ is doubled.
static bool starts_with_escape(const char *text) {
    if (text[0] == '\\')
        return text[1] == ' ' || text[1] == '#';
    return text[0] == '$' && text[1] == '$';
}

string_list parse_dependencies(arena *memory, const char *rule) {
    const char *colon = strstr(rule, ": ");
    const char *cursor = colon ? colon + 1 : "";
    string_list names = {0};
    while (*cursor) {
        if (starts_with_separator(cursor)) {
            cursor++;
            continue;
        }
        string_buffer name = string_buffer_new(memory);
        for (; *cursor && !starts_with_separator(cursor); cursor++) {
            if (starts_with_escape(cursor))
                cursor++;
            string_buffer_append_char(&name, *cursor);
        }
        string_list_append(memory, &names, STRING_LIST(name.text));
    }
    return names;
}
