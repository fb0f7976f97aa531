// Reads the output of a tool that has failed: see diagnostics.h.
#include "tester/toolchain/diagnostics.h"

#include "util/lines.h"
#include "util/string_buffer.h"

span without_colours(arena *memory, span log) {
    string_buffer plain = string_buffer_new(memory);
    while (log.length > 0) {
        span before_escape = before_substring(log, "\033[");
        string_buffer_append(&plain, before_escape);
        size_t end = before_escape.length + strlen("\033[");
        while (end < log.length && (is_digit(log.text[end]) || log.text[end] == ';'))
            end++;
        // One letter ends the sequence.
        log = subspan(log, MIN(end + 1, log.length), log.length);
    }
    return string_buffer_span(&plain);
}

span leading_digits(span text) {
    size_t count = 0;
    while (count < text.length && is_digit(text.text[count]))
        count++;
    return subspan(text, 0, count);
}

const char *find_system_error(span text) {
    // These are the texts of errno values. Go starts them with a small letter, and the C library
    // with a capital. javac gives no reason when it cannot read a file.
    static const char *const messages[] = {
        "space left on device", "uota exceeded",    "ile too large", "many open files",
        "allocate memory",      "ermission denied", "error reading "};
    for (size_t i = 0; i < COUNT_OF(messages); i++)
        if (contains(text, messages[i]))
            return messages[i];
    return NULL;
}

// A colon must precede the digits. Otherwise a name such as "collect2" would count as a location.
static bool ends_in_line_number(span location) {
    size_t end = location.length;
    while (end > 0 && is_digit(location.text[end - 1]))
        end--;
    return end > 0 && end < location.length && location.text[end - 1] == ':';
}

bool is_error_with_location(span line) {
    // The capital E is the assembler's, for inline assembly.
    static const char *const labels[] = {": error", ": fatal error", ": sorry, ", ": Error"};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        span location = before_substring(line, labels[i]);
        if (location.length < line.length && ends_in_line_number(location))
            return true;
    }
    return false;
}

// Returns a linker's error message, or an empty span if the line has none. The start of the line is
// left out, because it names a temporary object file, which means nothing to the user.
static span find_linker_error(span line) {
    // These cover GNU ld, gold, lld and Apple's linker. A relocation fails if arrays exceed 2 GB.
    static const char *const messages[] = {
        "undefined reference", "undefined symbol", "Undefined symbols",
        "multiple definition", "duplicate symbol", "relocation truncated",
        "relocation overflow", "relocation R_",    "failed to convert GOTPCREL"};
    for (size_t i = 0; i < COUNT_OF(messages); i++)
        if (contains(line, messages[i]))
            return find_substring(line, messages[i]);
    return span_of("");
}

const char *first_compiler_or_linker_error(arena *memory, span log) {
    while (log.length > 0) {
        span line = next_line(&log);
        span error = is_error_with_location(line) ? line : find_linker_error(line);
        if (error.length > 0)
            return arena_strndup(memory, error);
    }
    return NULL;
}
