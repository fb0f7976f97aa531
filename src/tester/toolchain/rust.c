// Rust, with the flags of Codeforces. The source is compiled in place, so its modules are found.
#include "tester/toolchain/build_steps.h"

// An error in the source has a code, or a location such as " --> F.rs:2:5" on the next line, or
// names a source that is not UTF-8. Other lines that start with "error" are about the toolchain.
static const char *first_error(build *self, span log) {
    for (span rest = log; rest.length > 0;) {
        span line = next_line(&rest);
        if (!prefix_length(line, "error"))
            continue;
        const char *message = arena_strndup(self->memory, line);
        span following = rest;
        span arrow = find_substring(next_line(&following), "--> ");
        if (arrow.length > 0) {
            span location = subspan(arrow, strlen("--> "), arrow.length);
            return arena_printf(self->memory, "%s: %s", arena_strndup(self->memory, location),
                                message);
        }
        if (prefix_length(line, "error[E") || contains(line, "valid UTF-8"))
            return message;
    }
    return first_compiler_or_linker_error(self->memory, log);
}

static bool build_rust(build *self, const char *standard) {
    string_list rustc = choose_tool(self, "RUSTC", "rustc");
    add_standard_flags(self, &rustc, "--edition", standard);
    if (!find_flag(rustc, "opt-level") && !find_flag(rustc, "-Copt-level"))
        add_default_flags(self, &rustc, "-O", "-O");
    // The stack flag needs a GCC-style linker, which Rust on Windows may not use.
    if (this_os.stack_linker_flag && this_os.has_posix_shell) {
        append_strings(self, &rustc,
                       arena_printf(self->memory, "-Clink-arg=%s", this_os.stack_linker_flag));
        self->result.sets_own_stack_size = true;
    }
    append_strings(self, &rustc, "-Awarnings", "--cfg", "ONLINE_JUDGE", "--crate-name", "program",
                   source_argument(self), "-o", prepare_executable_path(self));
    if (run_tool(self, rustc))
        return true;
    // A missing semicolon is an error in every edition.
    self->is_error_final = prefix_length(self->log, "error: expected `;`") > 0;
    return false;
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
    .standard_names = {"Rust 2021", "Rust 2024", "Rust 2015"},
    .probe_source = "fn main() { println!(\"ok\"); }\n",
    .build = build_rust,
    .first_error = first_error,
    .version_argument = "--version",
    .is_crash_cause = is_crash_cause,
};
