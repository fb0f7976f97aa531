// Go. Judges give it no flags, and the user's go in Go's own variable, GOFLAGS.
#include "tester/toolchain/build_steps.h"

// The user's folder chooses which Go, and then ours keeps their go.mod and go.work out of it.
static bool build_go(build *self, const char *standard) {
    (void)standard;
    string_list question = choose_tool(self, "GO", "go");
    add_words(self, &question, "env", "GOROOT");
    if (!run_own_step(self, question))
        return false;
    span answer = self->run.output;
    const char *root = arena_strndup(self->memory, next_line(&answer));
    const char *go = arena_printf(self->memory, "%s/bin/go%s", root, this_os.executable_extension);

    // A copy, since Go reads a meaning into names such as a_test.go.
    bool fits_a_line = !strchr(self->path, '\n');
    const char *own_name =
        fits_a_line ? arena_printf(self->memory, "//line %s:1\n", self->path) : "";
    const char *copy = copy_source(self, "main.go", own_name);
    run_request request = {.options.role = RUN_AS_TOOL, .environment = self->environment};
    request.folder = make_subfolder(self, "built");
    add_words(self, &request.environment, "GOWORK=off");
    add_words(self, &request.command, *root && is_regular_file(go) ? go : question.items[0],
              "build", "-o", place_for_program(self), copy);
    self->made.has_linked_stack_size = true; // it grows by itself
    return run_step(self, request);
}

static bool is_crash_cause(span line, span before) {
    (void)before;
    return prefix_length(line, "panic: ") || prefix_length(line, "fatal error: ");
}

const language go_language = {
    .name = "Go",
    .extensions = {".go"},
    .standards = {""},
    .probe_source = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }\n",
    .build = build_go,
    .is_crash_cause = is_crash_cause,
};
