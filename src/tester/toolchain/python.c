// Python 2 or 3, with CPython or PyPy.
#include "tester/toolchain/tools.h"

// The first of its usual names that answers, or else the first.
static word_list choose_python(build *self) {
    const char *const *names = this_system.pythons;
    for (size_t i = 0; names[1] && names[i]; i++) {
        word_list python = choose_tool(self, "PYTHON", names[i]);
        word_list question = python;
        add_words(self, &question, "--version");
        if (run_tool(self, question))
            return python;
        self->made.trouble = NULL;
    }
    return choose_tool(self, "PYTHON", names[0]);
}

static bool build_python(build *self, const char *dialect) {
    (void)dialect;
    word_list check = choose_python(self);
    const char *copy = copy_source(self, "copy", "");
    add_words(self, &check, write_added(self, "check.py"), copy, self->of.source);
    if (!run_tool(self, check) || !take_start(self))
        return false;
    add_words(self, &self->made.command, write_added(self, "launch.py"), copy, self->path);
    return true;
}

// A traceback's frames are indented, and its exception comes next.
static bool names_the_cause(span line, span before) {
    return line.length > 0 && !is_indented(line) && prefix_length(before, "  ");
}

const language python_language = {
    .name = "Python",
    .endings = {".py"},
    .dialects = {""},
    .hello = "print('ok')\n",
    .build = build_python,
    .names_the_cause = names_the_cause,
};
