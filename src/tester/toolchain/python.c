// Python 2 or 3, with CPython or PyPy.
#include "tester/toolchain/build_steps.h"

// The first of its usual names that answers, or else the first.
static string_list choose_python(build *self) {
    const char *const *names = this_os.pythons;
    for (size_t i = 0; names[1] && names[i]; i++) {
        string_list python = choose_tool(self, "PYTHON", names[i]);
        string_list question = python;
        add_words(self, &question, "--version");
        if (run_tool(self, question))
            return python;
        self->made.error = NULL;
    }
    return choose_tool(self, "PYTHON", names[0]);
}

static bool build_python(build *self, const char *standard) {
    (void)standard;
    string_list check = choose_python(self);
    const char *copy = copy_source(self, "copy", "");
    add_words(self, &check, write_support_file(self, "check_syntax.py"), copy, self->of.source);
    if (!run_tool(self, check) || !take_start(self))
        return false;
    add_words(self, &self->made.command, write_support_file(self, "launch.py"), copy, self->path);
    return true;
}

// A traceback's frames are indented, and its exception comes next.
static bool is_crash_cause(span line, span before) {
    return line.length > 0 && !is_indented(line) && prefix_length(before, "  ");
}

const language python_language = {
    .name = "Python",
    .extensions = {".py"},
    .standards = {""},
    .probe_source = "print('ok')\n",
    .build = build_python,
    .is_crash_cause = is_crash_cause,
};
