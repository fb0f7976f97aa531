// Python, with CPython or PyPy.
#include "toolchain/tools.h"

#include <stdlib.h>

// Under some of these names, Windows has only a stub that points to its Store.
static argument_list choose_python(build *self) {
#ifdef _WIN32
    static const char *const names[] = {"python", "py", "python3"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        argument_list python = choose_tool(self, "PYTHON", names[i]);
        argument_list question = python;
        add_arguments(&question, "--version");
        if (run_tool(self, question))
            return python;
    }
#endif
    return choose_tool(self, "PYTHON", POSIX_OR_WINDOWS("python3", "python"));
}

// The source's own folder comes last, so that a stray random.py there hides no standard module.
static void find_modules_at_home(build *self) {
    const char *hooks = make_subfolder(self, "hooks");
    write_text(self, "hooks/sitecustomize.py",
               "import os, sys\n"
               "sys.path.append(os.environ['ENIGMATIC_SOURCE_FOLDER'])\n");
    const char *users = getenv("PYTHONPATH");
    set_variable("PYTHONPATH", users ? concatenated(hooks, PATH_LIST_SEPARATOR, users) : hooks);
    set_variable("ENIGMATIC_SOURCE_FOLDER", self->home);
    set_variable("PYTHONDONTWRITEBYTECODE", "1");
}

static bool build_python(build *self) {
    // No import can mean a file with a hyphen in its name.
    const char *copy = copy_source(self, concatenated("your-", base_name(self->source)), "");
    find_modules_at_home(self);
    argument_list python = choose_python(self);
    self->program = python;
    add_arguments(&self->program, copy);

    argument_list check = python;
    add_arguments(&check, "-I", "-m", "py_compile", copy);
    return run_tool(self, check);
}

const language python_language = {
    .name = "Python",
    .endings = {".py"},
    .hello = "print('ok')\n",
    .build = build_python,
};
