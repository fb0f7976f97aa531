// Rust, with the flags of Codeforces. The source is compiled where it lies, with its modules.
#include "tester/toolchain/tools.h"

static bool build_rust(build *self, const char *dialect) {
    word_list rustc = choose_tool(self, "RUSTC", "rustc");
    offer_dialect(self, &rustc, "--edition", dialect);
    if (!find_flag(rustc, "opt-level") && !find_flag(rustc, "-Copt-level"))
        offer_words(self, &rustc, "-O", "-O");
    // The flag is for a linker like GCC's, which Rust on Windows may not have.
    if (this_system.stack_flag && this_system.has_posix_shell) {
        add_words(self, &rustc, formatted(self->memory, "-Clink-arg=%s", this_system.stack_flag));
        self->made.has_own_stack = true;
    }
    add_words(self, &rustc, "-Awarnings", "--cfg", "ONLINE_JUDGE", "--crate-name", "program",
              source_argument(self), "-o", place_for_program(self));
    return run_tool(self, rustc);
}

static bool names_the_cause(span line, span before) {
    bool continues_a_panic = mentions(before, "panicked at") && !prefix_length(line, "note: ");
    return continues_a_panic || mentions(line, "panicked at") ||
           mentions(line, "has overflowed its stack") || mentions(line, "memory allocation of");
}

const language rust_language = {
    .name = "Rust",
    .endings = {".rs"},
    .dialects = {"--edition=2021", "--edition=2024", "--edition=2015"},
    .hello = "fn main() { println!(\"ok\"); }\n",
    .build = build_rust,
    .names_the_cause = names_the_cause,
};
