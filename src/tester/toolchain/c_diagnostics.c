// Reading what GCC and Clang write.
#include "tester/toolchain/c_family.h"

static const char *const signs_of_a_bug[] = {"uninitialized]",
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

static char *append_line(char *out, span line) {
    memcpy(out, line.text, line.length);
    out[line.length] = '\n';
    return out + line.length + 1;
}

static bool is_about(span line, string_list names) {
    span place = before_substring(line, ": warning: ");
    for (size_t i = 0; i < names.count; i++)
        if (place.length < line.length && contains(place, names.items[i]))
            return true;
    return false;
}

span warnings_of_bugs(arena *memory, span log, string_list source_names) {
    char *kept = arena_alloc(memory, log.length + 2);
    char *out = kept;
    while (log.length > 0) {
        span line = next_line(&log);
        if (is_about(line, source_names) && contains_any(line, signs_of_a_bug))
            out = append_line(out, line);
    }
    return (span){kept, (size_t)(out - kept)};
}

// A warning takes its excerpt and its notes with it.
span without_warnings(arena *memory, span log) {
    char *kept = arena_alloc(memory, log.length + 2);
    char *out = kept;
    bool is_in_a_warning = false;
    while (log.length > 0) {
        span line = next_line(&log);
        if (contains(line, ": warning: "))
            is_in_a_warning = true;
        else if (!is_indented(line) && !contains(line, ": note: "))
            is_in_a_warning = false;
        if (!is_in_a_warning)
            out = append_line(out, line);
    }
    return (span){kept, (size_t)(out - kept)};
}

bool errors_involve_the_library(span log) {
    static const char *const signs[] = {"'_",      "'ext/",      "'bits/",   "'tr1", "'tr2",
                                        "'debug/", "'parallel/", "/c++/v1/", NULL};
    while (log.length > 0) {
        span line = next_line(&log);
        if (contains(line, "error: ") && contains_any(line, signs))
            return true;
    }
    return false;
}

// A space or a # in a name has a backslash before it, and a $ is doubled.
string_list files_in_rule(arena *memory, const char *rule) {
    size_t length = strlen(rule);
    const char **names = arena_alloc(memory, (length / 2 + 2) * sizeof *names);
    char *out = arena_alloc(memory, length + 1);
    size_t count = 0;
    const char *at = strstr(rule, ": ");
    bool is_in_a_name = false;
    for (at = at ? at + 1 : ""; *at; at++) {
        bool continues_the_line = at[0] == '\\' && (at[1] == '\n' || at[1] == '\r');
        if (is_ascii_space(*at) || continues_the_line) {
            out += is_in_a_name;
            is_in_a_name = false;
            continue;
        }
        if ((at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$'))
            at++;
        if (!is_in_a_name)
            names[count++] = out;
        is_in_a_name = true;
        *out++ = *at;
    }
    return (string_list){names, count};
}
