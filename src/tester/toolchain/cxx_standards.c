// Decides which C++ standards are worth trying after one has failed. An attempt takes seconds if
// the source includes <bits/stdc++.h>, and most failures are typos that no standard fixes. So the
// first error is classified:
//
//     a missing semicolon or brace    no other standard is tried
//     an unknown name                 C++23 is tried; the rest are skipped if the error repeats
//     anything else                   all are tried; C++20 is skipped if C++23 repeats the error
#include "tester/toolchain/c_family.h"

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

static bool is_punctuation_error(const build *self, span log) {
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
           !contains_any(self->source_text, newer_syntax);
}

// Only a newer standard can supply a missing name. C++14 cannot, because C++ libraries still
// provide the names that C++17 removed.
static bool is_unknown_name_error(span log) {
    static const char *const messages[] = {
        // GCC
        "was not declared", "has not been declared", "has no member named", "is not a member of",
        "does not name a type",
        // Clang
        "use of undeclared identifier", "no member named", "unknown type name", NULL};
    return contains_any(first_message(log), messages);
}

// Clang labels an error "fatal error" under -Wfatal-errors, so that word is ignored.
static bool repeats_cxx17_error(build *self) {
    const char *old_error = self->attempts[CXX17].first_error;
    const char *new_error = first_compiler_or_linker_error(self->memory, self->log);
    if (!old_error || !new_error)
        return false;
    span location = before_substring(span_of(new_error), "fatal error: ");
    if (new_error[location.length] != '\0')
        new_error = arena_printf(self->memory, "%.*s%s", (int)location.length, location.text,
                                 new_error + location.length + strlen("fatal "));
    return strcmp(old_error, new_error) == 0;
}

// Only the first error is shown. The later ones may be about features of an untried standard.
static void stop_at_first_error(build *self, span log) {
    self->is_error_final = true;
    self->log = self->is_standard_fixed ? log : up_to_second_error(self->memory, log);
}

bool build_cxx(build *self, const char *standard) {
    bool is_cxx23 = self->result.variant.standard == CXX23;
    if (is_cxx23 && is_unknown_name_error(self->attempts[CXX17].log)) {
        // The error will probably repeat, and then the rest of the source need not be compiled.
        if (build_c_family(self, standard, STRING_LIST("-Wfatal-errors")))
            return true;
        if (repeats_cxx17_error(self))
            stop_at_first_error(self, self->attempts[CXX17].log);
        else if (is_punctuation_error(self, self->log))
            stop_at_first_error(self, self->log);
        if (self->is_error_final)
            return false;
    }
    if (build_c_family(self, standard, (string_list){0}))
        return true;
    if (is_punctuation_error(self, self->log))
        stop_at_first_error(self, self->log);
    else if (is_cxx23 && repeats_cxx17_error(self))
        self->attempts[CXX20].is_ruled_out = true;
    return false;
}
