// Rust, with the flags of Codeforces. The source is compiled in place, so its modules are found.
#include "tester/toolchain/build_steps.h"

static step_result find_rustc(build *self, toolchain *tools) {
    tools->compiler = choose_tool(self, "RUSTC", "rustc");
    if (!self->request.student_folder)
        return (step_result){.succeeded = true};
    step_result step = run_compiler(self, STRING_LIST("--print", "sysroot"));
    span output = step.output;
    const char *sysroot = arena_strndup(self->memory, next_line(&output));
    add_installation(self, tools, sysroot);
    bypass_launcher(self, tools, arena_printf(self->memory, "%s/bin/rustc", sysroot));
    return blame_tool_if_failed(self, &tools->compiler, step);
}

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

static built_program build_rust(build *self, size_t mode, const built_program *previous) {
    (void)previous;
    string_list rustc = self->tools->compiler.command;
    bool has_fixed_mode = find_flag(rustc, "--edition") > 0;
    add_default_flags(self, &rustc, "--edition", self->tools->language->modes[mode].flags);
    if (!find_flag(rustc, "opt-level") && !find_flag(rustc, "-Copt-level"))
        add_default_flags(self, &rustc, "-O", "-O");
    // The stack flag needs a GCC-style linker, which Rust on Windows may not use.
    bool sets_own_stack_size = this_os.stack_linker_flag && this_os.has_posix_shell;
    if (sets_own_stack_size)
        append_strings(self, &rustc,
                       arena_printf(self->memory, "-Clink-arg=%s", this_os.stack_linker_flag));
    const char *executable = executable_path(self);
    append_strings(self, &rustc, "-Awarnings", "--cfg", "ONLINE_JUDGE", "--crate-name", "program",
                   source_argument(self), "-o", executable);

    step_result step = run_tool(self, &self->tools->compiler, rustc);
    built_program attempt = attempt_from(self, step, STRING_LIST(executable));
    attempt.has_fixed_mode = has_fixed_mode;
    attempt.sets_own_stack_size = sets_own_stack_size;
    attempt.first_error = first_error(self, step.log);
    attempt.lacks_entry_point = contains(step.log, "error[E0601]");
    // A missing semicolon is an error in every edition.
    attempt.is_error_final =
        attempt.lacks_entry_point || prefix_length(step.log, "error: expected `;`");
    return attempt;
}

static const char *difference_from_judge(build *self, const built_program *attempt) {
    static const char *const x86_errors[] = {"x86", "this target", "current target", NULL};
    span message = find_substring(span_of(attempt->first_error), ": error");
    if (!contains_any(message, x86_errors))
        return NULL;
    step_result step = run_compiler(self, STRING_LIST("--print", "cfg"));
    return step.succeeded && !contains(step.output, "target_arch=\"x86") ? NEEDS_X86 : NULL;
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
    .modes = {{"Rust 2021", "--edition=2021"},
              {"Rust 2024", "--edition=2024"},
              {"Rust 2015", "--edition=2015"}},
    .probe_source = "fn main() { println!(\"ok\"); }\n",
    .find_tools = find_rustc,
    .build = build_rust,
    .version_argument = "--version",
    .is_crash_cause = is_crash_cause,
    .difference_from_judge = difference_from_judge,
};
