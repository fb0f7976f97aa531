// Rust, with the flags of Codeforces.
#include "toolchain/tools.h"

static bool build_rust(build *self) {
    const char *program = in_folder(self, "program" PROGRAM_ENDING);
    add_arguments(&self->program, program);

    argument_list rustc = choose_tool(self, "RUSTC", "rustc");
    offer_arguments(&rustc, "--edition", "--edition=2021");
    if (!find_argument(&rustc, "opt-level") && !find_argument(&rustc, "-Copt-level"))
        offer_arguments(&rustc, "-O", "-O");
#ifdef __APPLE__
    add_arguments(&rustc, "-Clink-arg=" STACK_FLAG);
    self->has_own_stack = true;
#endif
    // Where it lies, so that its modules are found.
    add_arguments(&rustc, "--cfg", "ONLINE_JUDGE", "--crate-name", "program", self->path);
    add_arguments(&rustc, "-o", program);
    return run_tool(self, rustc);
}

const language rust_language = {
    .name = "Rust",
    .endings = {".rs"},
    .hello = "fn main() { println!(\"ok\"); }\n",
    .build = build_rust,
};
