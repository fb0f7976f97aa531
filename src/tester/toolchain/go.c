// Go. Judges pass it no flags. The user's flags belong in Go's own variable, GOFLAGS.
#include "tester/toolchain/build_steps.h"

#define COPY_NAME "enigmatic_copy.go"

// The user's `go` may be a launcher that chooses a version by the working directory, and the build
// runs in another directory. So the real executable is used.
static step_result find_go(build *self, toolchain *tools) {
    tools->compiler = choose_tool(self, "GO", "go");
    step_result step = run_compiler(self, STRING_LIST("env", "GOROOT", "GOCACHE"));
    span output = step.output;
    const char *root = arena_strndup(self->memory, next_line(&output));
    tools->cache_folder = arena_strndup(self->memory, next_line(&output));
    if (is_absolute(tools->cache_folder))
        make_folders(tools->cache_folder); // a confined build could not create it
    const char *go = arena_printf(self->memory, "%s/bin/go%s", root, this_os.executable_extension);
    if (*root && is_regular_file(go)) {
        tools->compiler.command = (string_list){0};
        append_strings(self, &tools->compiler.command, go);
        append_strings(self, &tools->installed_paths, root);
    }
    return blame_tool_if_failed(self, &tools->compiler, step);
}

// The compiler writes "SOURCE:LINE: message". An indented line is part of another message, or a
// frame in the compiler's own stack trace.
static const char *first_error(build *self, span log) {
    const char *prefix = arena_printf(self->memory, "%s:", self->request.name);
    while (log.length > 0) {
        span line = next_line(&log);
        if (!is_indented(line) && leading_digits(rest_of_line_after(line, prefix)).length > 0)
            return arena_strndup(self->memory, find_substring(line, prefix));
    }
    return NULL;
}

// Returns NULL unless the log says that the source is not a program.
static const char *entry_point_error(build *self, span log) {
    if (contains(log, "requires exactly one main package"))
        return format_error(self, span_of(""), span_of("a program must be in package main"));
    if (contains(log, "function main is undeclared"))
        return format_error(self, span_of(""), span_of("function main is undeclared"));
    return NULL;
}

static built_program build_go(build *self, size_t mode, const built_program *previous) {
    (void)mode;
    (void)previous;
    // A copy is compiled, because names such as a_test.go have a special meaning to Go. Outside the
    // user's folder, the user's go.mod and go.work have no effect on the build.
    const char *copy = copy_source(self, COPY_NAME);
    append_strings(self, &self->source_aliases, "./" COPY_NAME, ".\\" COPY_NAME, COPY_NAME);
    const char *executable = executable_path(self);
    run_request request = {.command = self->tools->compiler.command,
                           .environment = self->tools->environment,
                           .folder = folder_of(self->memory, copy),
                           .options.role = RUN_AS_TOOL};
    append_strings(self, &request.command, "build", "-buildmode=exe", "-o", executable, copy);
    set_variable(self->memory, &request.environment, "GOWORK=off");
    set_variable(self->memory, &request.environment,
                 arena_printf(self->memory, "GOCACHE=%s", self->tools->cache_folder));
    // The cache holds other students' compiled code, which C code could embed.
    if (self->request.student_folder)
        set_variable(self->memory, &request.environment, "CGO_ENABLED=0");

    step_result step = run_step(self, &self->tools->compiler, request);
    built_program attempt = attempt_from(self, step, STRING_LIST(executable));
    attempt.sets_own_stack_size = true; // Go's stacks grow on demand
    attempt.first_error = entry_point_error(self, step.log);
    attempt.lacks_entry_point = attempt.first_error != NULL;
    attempt.is_error_final = attempt.lacks_entry_point;
    attempt.has_undefined_symbol = contains(step.log, ": undefined: ");
    if (!attempt.first_error)
        attempt.first_error = first_error(self, step.log);
    return attempt;
}

static bool is_crash_cause(span line, span previous_line) {
    (void)previous_line;
    return prefix_length(line, "panic: ") || prefix_length(line, "fatal error: ");
}

const language go_language = {
    .name = "Go",
    .extensions = {".go"},
    .probe_source = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }\n",
    .find_tools = find_go,
    .build = build_go,
    .version_argument = "version",
    .is_crash_cause = is_crash_cause,
};
