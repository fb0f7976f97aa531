// Python 2 or 3, with CPython or PyPy.
#include "tester/toolchain/build_steps.h"

// Windows has several names for Python, and some are stubs. This chooses the first name whose
// --version works, or the first name if none works. A system with a single name needs no test.
static string_list choose_python(build *self) {
    const char *const *names = this_os.python_commands;
    for (size_t i = 0; names[1] && names[i]; i++) {
        string_list python = choose_tool(self, "PYTHON", names[i]);
        string_list print_version = python;
        append_strings(self, &print_version, "--version");
        if (run_tool(self, print_version))
            return python;
        self->result.error = NULL;
    }
    return choose_tool(self, "PYTHON", names[0]);
}

static bool build_python(build *self, const char *standard) {
    (void)standard;
    string_list check_syntax = choose_python(self);
    const char *copy = copy_source(self, "copy", "");
    append_strings(self, &check_syntax, write_support_file(self, "check_syntax.py"), copy,
                   self->request.source);
    if (!run_tool(self, check_syntax) || !set_command_from_invocation(self))
        return false;
    append_strings(self, &self->result.command, write_support_file(self, "launch.py"), copy,
                   self->source_path);
    return true;
}

// The log has the form:   File "F.py", line 3 ... SyntaxError: invalid syntax
static const char *first_error(build *self, span log) {
    static const char *const exceptions[] = {
        "SyntaxError: ", "IndentationError: ", "TabError: ", "ValueError: ", "TypeError: "};
    if (contains(log, "Traceback (most recent call last)")) // check_syntax.py itself has failed
        return NULL;
    span rest = find_substring(log, "\", line ");
    span line_number = leading_digits(subspan(rest, prefix_length(rest, "\", line "), rest.length));
    while (log.length > 0) {
        span line = next_line(&log);
        for (size_t i = 0; i < COUNT_OF(exceptions); i++)
            if (prefix_length(line, exceptions[i]))
                return format_error(self, line_number, line);
    }
    return NULL;
}

// In a traceback, the exception is the first line after the indented frames.
static bool is_crash_cause(span line, span previous_line) {
    return line.length > 0 && !is_indented(line) && prefix_length(previous_line, "  ");
}

const language python_language = {
    .name = "Python",
    .extensions = {".py"},
    .standards = {""},
    .probe_source = "print('ok')\n",
    .build = build_python,
    .first_error = first_error,
    .version_argument = "--version",
    .is_crash_cause = is_crash_cause,
};
