// Go. Judges give it no flags, and the user's go in Go's own variable, GOFLAGS.
#include "toolchain/tools.h"

static bool build_go(build *self) {
    const char *program = in_folder(self, "program" PROGRAM_ENDING);
    add_arguments(&self->program, program);
    self->has_own_stack = true; // it grows by itself

    // A copy, since Go reads a meaning into names such as a_test.go.
    const char *own_name = concatenated("//line ", base_name(self->source), ":1\n");
    argument_list go = choose_tool(self, "GO", "go");
    add_arguments(&go, "build", "-o", program, copy_source(self, "main.go", own_name));
    return run_tool(self, go);
}

const language go_language = {
    .name = "Go",
    .endings = {".go"},
    .hello = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }\n",
    .build = build_go,
};
