// Rust, with the flags of Codeforces. The source is compiled in place, so its modules are found.
#include "tester/toolchain/build_steps.h"

static bool build_rust(build *self, const char *standard) {
    string_list rustc = choose_tool(self, "RUSTC", "rustc");
    add_standard_flags(self, &rustc, "--edition", standard);
    if (!find_flag(rustc, "opt-level") && !find_flag(rustc, "-Copt-level"))
        add_default_flags(self, &rustc, "-O", "-O");
    // The stack flag needs a GCC-style linker, which Rust on Windows may not use.
    if (this_os.stack_flag && this_os.has_posix_shell) {
        append_strings(self, &rustc,
                       arena_printf(self->memory, "-Clink-arg=%s", this_os.stack_flag));
        self->result.has_linked_stack_size = true;
    }
    append_strings(self, &rustc, "-Awarnings", "--cfg", "ONLINE_JUDGE", "--crate-name", "program",
                   source_argument(self), "-o", prepare_executable_path(self));
    return run_tool(self, rustc);
}

static bool is_crash_cause(span line, span previous_line) {
    bool is_panic_message =
        contains(previous_line, "panicked at") && !prefix_length(line, "note: ");
    return is_panic_message || contains(line, "panicked at") ||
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
