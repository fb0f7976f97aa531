// Go. Judges pass it no flags. The user's flags belong in Go's own variable, GOFLAGS.
#include "tester/toolchain/build_steps.h"

// The real `go` executable, or NULL on failure. The user's `go` may be a wrapper that chooses a
// version by the working directory, and the build runs in another directory.
static const char *find_go(build *self) {
    string_list command = choose_tool(self, "GO", "go");
    append_strings(self, &command, "env", "GOROOT");
    if (!run_tool_or_blame_it(self, command))
        return NULL;
    span output = self->last_run.output;
    const char *root = arena_strndup(self->memory, next_line(&output));
    const char *go = arena_printf(self->memory, "%s/bin/go%s", root, this_os.executable_extension);
    return *root && is_regular_file(go) ? go : command.items[0];
}

static bool build_go(build *self, const char *standard) {
    (void)standard;
    const char *go = find_go(self);
    if (!go)
        return false;

    // A copy is compiled, because names such as a_test.go have a special meaning to Go. The //line
    // directive keeps the original's name in messages.
    const char *line_directive = "";
    if (!strchr(self->source_path, '\n'))
        line_directive = arena_printf(self->memory, "//line %s:1\n", self->source_path);
    const char *copy = copy_source(self, "main.go", line_directive);

    // Outside the user's folder, the user's go.mod and go.work have no effect on the build.
    run_request request = {.options.role = RUN_AS_TOOL, .environment = self->tool_environment};
    request.folder = make_subfolder(self, "built");
    append_strings(self, &request.environment, "GOWORK=off");
    append_strings(self, &request.command, go, "build", "-o", prepare_executable_path(self), copy);
    self->result.sets_own_stack_size = true; // Go's stacks grow on demand
    return run_step(self, request);
}

// The compiler writes "PATH:LINE: message", where the path is relative to the build's folder.
static const char *first_error(build *self, span log) {
    const char *name = base_name(self->request.source);
    while (log.length > 0) {
        span line = next_line(&log);
        if (is_indented(line)) // such as a frame in the compiler's own stack trace
            continue;
        if (contains(line, "function main is undeclared"))
            return arena_strndup(self->memory, find_substring(line, "function main"));
        const char *const file_names[] = {name, "main.go"};
        for (size_t i = 0; i < COUNT_OF(file_names); i++) {
            const char *prefix = arena_printf(self->memory, "%s:", file_names[i]);
            span rest = find_substring(line, prefix);
            rest = subspan(rest, prefix_length(rest, prefix), rest.length);
            if (leading_digits(rest).length > 0)
                return arena_printf(self->memory, "%s:%s", self->request.source,
                                    arena_strndup(self->memory, rest));
        }
    }
    return NULL;
}

static bool is_crash_cause(span line, span previous_line) {
    (void)previous_line;
    return prefix_length(line, "panic: ") || prefix_length(line, "fatal error: ");
}

const language go_language = {
    .name = "Go",
    .extensions = {".go"},
    .standards = {""},
    .probe_source = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }\n",
    .build = build_go,
    .first_error = first_error,
    .version_argument = "version",
    .is_crash_cause = is_crash_cause,
};
