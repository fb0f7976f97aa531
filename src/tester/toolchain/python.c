// Python 2 or 3, with CPython or PyPy. The interpreter runs the source itself as its main script.
// The little that the tester changes is in support/sitecustomize.py.
#include "tester/toolchain/build_steps.h"

// Windows has several names for Python, and some are stubs. The first name that works is chosen. If
// none works, the error is about one that exists, if any does.
static step_result find_python(build *self, toolchain *tools) {
    const toolchain untouched = *tools;
    step_result failure = {0};
    for (const char *const *name = this_os.python_commands; *name; name++) {
        *tools = untouched;
        tools->runtime = choose_tool(self, "PYTHON", *name);
        step_result step =
            describe_runtime(self, tools, STRING_LIST(support_path(self, "describe.py")));
        tools->compiler = tools->runtime;
        if (step.succeeded)
            return step;
        if (!failure.toolchain_error || find_program(self->memory, tools->runtime.name))
            failure = step;
    }
    return failure;
}

// The log has the form:   File "F.py", line 3 ... SyntaxError: invalid syntax
static const char *first_error(build *self, span log) {
    static const char *const exceptions[] = {"SyntaxError: ", "IndentationError: ", "TabError: "};
    span line_number = leading_digits(rest_of_line_after(log, "\", line "));
    while (log.length > 0) {
        span line = next_line(&log);
        for (size_t i = 0; i < COUNT_OF(exceptions); i++)
            if (prefix_length(line, exceptions[i]))
                return format_error(self, line_number, line);
    }
    return NULL;
}

static built_program build_python(build *self, size_t mode, const built_program *previous) {
    (void)mode;
    (void)previous;
    run_request run = {.command = self->tools->runtime.command,
                       .environment = self->tools->environment};
    append_strings(self, &run.command, "-B", self->source_path); // -B: write no __pycache__
    set_variable(self->memory, &run.environment,
                 arena_printf(self->memory, "ENIGMATIC_SOURCE=%s", self->source_path));

    run_request check = run;
    set_variable(self->memory, &check.environment, "ENIGMATIC_CHECK_SYNTAX=1");
    step_result step = run_step(self, &self->tools->compiler, check);
    built_program attempt = attempt_from(self, step, run.command);
    attempt.environment = run.environment;
    attempt.first_error = first_error(self, step.log);
    return attempt;
}

// In a traceback, the exception is the first line after the indented frames.
static bool is_crash_cause(span line, span previous_line) {
    return line.length > 0 && !is_indented(line) && prefix_length(previous_line, "  ");
}

const language python_language = {
    .name = "Python",
    .extensions = {".py"},
    .probe_source = "print('ok')\n",
    .find_tools = find_python,
    .build = build_python,
    .version_argument = "--version",
    .is_crash_cause = is_crash_cause,
};
