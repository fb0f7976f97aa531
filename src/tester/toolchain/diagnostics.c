// Reads the output of a tool that has failed: see diagnostics.h.
#include "tester/toolchain/diagnostics.h"

#include "util/lines.h"
#include "util/string_buffer.h"

#include <ctype.h>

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

// ---- Exhausted resources

// The texts of errno values, and the messages of compilers and runtimes, all in lower case. A
// linker that maps its output into memory gets SIGBUS on a full disk. The kernel sends SIGKILL if
// memory runs out.
static const struct {
    const char *resource;
    const char *messages[16]; // ends in NULL
} shortages[] = {
    {"disk space",
     {"no space left on device", "quota exceeded", "not enough space on the disk", "file too large",
      "file size limit exceeded", "bus error"}},
    {"processes or memory",
     {"resource temporarily unavailable", "unable to create native thread",
      "unable to create new native thread", "failed to create new os thread",
      "pthread_create failed", "cannot fork"}},
    {"memory",
     {"out of memory", "cannot allocate memory", "memory exhausted", "bad_alloc", "memoryerror",
      "insufficient memory", "could not reserve enough space", "failed to reserve",
      "failed to map segment", "memory allocation of", "killed signal terminated program",
      "[killed]"}},
    {"file descriptors", {"too many open files"}},
};

static span to_lower_case(arena *memory, span text) {
    char *lower = arena_strndup(memory, text);
    for (size_t i = 0; i < text.length; i++)
        lower[i] = (char)tolower((unsigned char)lower[i]);
    return (span){lower, text.length};
}

// GCC, newer Clang and rustc put a line number and a bar before a line of the source. Other tools
// put a line of carets below it.
static bool is_source_excerpt(span line, span following_line) {
    line = without_leading_space(line);
    size_t digits = leading_digits(line).length;
    if (digits > 0 && prefix_length(subspan(line, digits, line.length), " |"))
        return true;
    following_line = without_leading_space(following_line);
    return prefix_length(following_line, "^") || prefix_length(following_line, "~");
}

// All three texts are in lower case.
static const char *resource_in_line(span line, const char *source_name, span source_text) {
    for (size_t i = 0; i < COUNT_OF(shortages); i++) {
        for (const char *const *message = shortages[i].messages; *message; message++) {
            if (!contains(line, *message))
                continue;
            // An #error directive or a failed static_assert repeats the source's own words.
            bool quotes_source = contains(line, source_name) && contains(source_text, *message);
            if (!quotes_source)
                return shortages[i].resource;
        }
    }
    return NULL;
}

const char *exhausted_resource(span log, const char *source_name, span source_text) {
    arena scratch = {0};
    log = to_lower_case(&scratch, log);
    source_name = to_lower_case(&scratch, span_of(source_name)).text;
    source_text = to_lower_case(&scratch, source_text);
    const char *resource = NULL;
    while (log.length > 0 && !resource) {
        span line = next_line(&log);
        span rest = log;
        if (!is_source_excerpt(line, next_line(&rest)))
            resource = resource_in_line(line, source_name, source_text);
    }
    arena_free(&scratch);
    return resource;
}

// ---- Errors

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
