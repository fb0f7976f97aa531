// Go. Judges give it no flags, and the user's go in Go's own variable, GOFLAGS.
#include "tester/toolchain/tools.h"

// The user's folder chooses which Go, and then ours keeps their go.mod and go.work out of it.
static bool build_go(build *self, const char *dialect) {
    (void)dialect;
    word_list question = choose_tool(self, "GO", "go");
    add_words(self, &question, "env", "GOROOT");
    if (!run_own_step(self, question))
        return false;
    span answer = self->run.output;
    const char *root = copy_of(self->memory, take_line(&answer));
    const char *go = formatted(self->memory, "%s/bin/go%s", root, this_system.program_ending);

    // A copy, since Go reads a meaning into names such as a_test.go.
    bool fits_a_line = !strchr(self->path, '\n');
    const char *own_name = fits_a_line ? formatted(self->memory, "//line %s:1\n", self->path) : "";
    const char *copy = copy_source(self, "main.go", own_name);
    run_request request = {.role = AS_TOOL, .environment = self->environment};
    request.folder = make_subfolder(self, "built");
    add_words(self, &request.environment, "GOWORK=off");
    add_words(self, &request.command, *root && is_regular_file(go) ? go : question.words[0],
              "build", "-o", place_for_program(self), copy);
    self->made.has_own_stack = true; // it grows by itself
    return run_step(self, request);
}

static bool names_the_cause(span line, span before) {
    (void)before;
    return prefix_length(line, "panic: ") || prefix_length(line, "fatal error: ");
}

const language go_language = {
    .name = "Go",
    .endings = {".go"},
    .dialects = {""},
    .hello = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }\n",
    .build = build_go,
    .names_the_cause = names_the_cause,
};
