// Rust, with the flags of Codeforces. The source is compiled where it lies, with its modules.
#include "tester/toolchain/build_steps.h"

static bool build_rust(build *self, const char *standard) {
    string_list rustc = choose_tool(self, "RUSTC", "rustc");
    offer_dialect(self, &rustc, "--edition", standard);
    if (!find_flag(rustc, "opt-level") && !find_flag(rustc, "-Copt-level"))
        offer_words(self, &rustc, "-O", "-O");
    // The flag is for a linker like GCC's, which Rust on Windows may not have.
    if (this_os.stack_flag && this_os.has_posix_shell) {
        add_words(self, &rustc, arena_printf(self->memory, "-Clink-arg=%s", this_os.stack_flag));
        self->made.has_linked_stack_size = true;
    }
    add_words(self, &rustc, "-Awarnings", "--cfg", "ONLINE_JUDGE", "--crate-name", "program",
              source_argument(self), "-o", place_for_program(self));
    return run_tool(self, rustc);
}

static bool is_crash_cause(span line, span before) {
    bool continues_a_panic = contains(before, "panicked at") && !prefix_length(line, "note: ");
    return continues_a_panic || contains(line, "panicked at") ||
           contains(line, "has overflowed its stack") || contains(line, "memory allocation of");
}

const language rust_language = {
    .name = "Rust",
    .extensions = {".rs"},
    .standards = {"--edition=2021", "--edition=2024", "--edition=2015"},
    .probe_source = "fn main() { println!(\"ok\"); }\n",
    .build = build_rust,
    .is_crash_cause = is_crash_cause,
};
