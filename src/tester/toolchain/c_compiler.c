#include "tester/toolchain/c_compiler.h"

#include "tester/toolchain/c_pragmas.h"

// Repeats those of the user's flags that only work late in the command. The linker searches a
// library only for the files that precede it, and the last flag about a sanitizer wins.
static void repeat_order_dependent_flags(build *self, string_list *command) {
    string_list user_command = self->tools->compiler.command;
    for (size_t i = 1; i < user_command.count; i++) {
        span flag = span_of(user_command.items[i]);
        bool is_archive = flag.text[0] != '-' && strcmp(extension_of(flag.text), ".a") == 0;
        if (strcmp(flag.text, "-l") == 0 && i + 1 < user_command.count)
            append_strings(self, command, flag.text, user_command.items[i + 1]);
        else if (is_archive || prefix_length(flag, "-l") || prefix_length(flag, "-fno-sanitize"))
            append_strings(self, command, flag.text);
    }
}

// These flags make the C++ library more like a judge's. support/include has the headers, and libc++
// needs macros to enable the features that C++17 removed.
static void add_library_flags(build *self, string_list *command) {
    append_strings(self, command, "-isystem", support_path(self, "include"),
                   "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
                   "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
                   "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
                   "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR");
}

static void add_sources(build *self, string_list *command, c_compilation compilation) {
    append_strings(self, command, "-x", language_argument(self));
    const char *preprocessed = NULL;
    if (compilation.ignores_optimize_pragmas)
        preprocessed = preprocess_without_optimize_pragmas(self, command, compilation.source);
    if (compilation.support_source)
        append_strings(self, command, compilation.support_source);
    if (preprocessed)
        append_strings(self, command, "-x", is_cxx(self) ? "c++-cpp-output" : "cpp-output");
    append_strings(self, command, preprocessed ? preprocessed : compilation.source, "-x", "none");
}

static built_program compile_once(build *self, c_compilation compilation) {
    string_list command = self->tools->compiler.command;
    bool has_fixed_mode = find_flag(command, "-std=") > 0;
    add_default_flags(self, &command, "-O", compilation.optimisation);
    add_default_flags(self, &command, "-UONLINE_JUDGE", "-DONLINE_JUDGE");
    string_list_append(self->memory, &command, compilation.flags);
    const char *mode_flags = self->tools->language->modes[compilation.mode].flags;
    if (!has_fixed_mode)
        string_list_append(self->memory, &command, split_arguments(self->memory, mode_flags));
    if (is_cxx(self))
        add_library_flags(self, &command);
    add_sources(self, &command, compilation);
    const char *executable = executable_path(self);
    append_strings(self, &command, "-o", executable);
    repeat_order_dependent_flags(self, &command);
    append_strings(self, &command, "-lm");
    if (this_os.stack_linker_flag)
        append_strings(self, &command, this_os.stack_linker_flag);

    step_result step = run_tool(self, &self->tools->compiler, command);
    built_program attempt = attempt_from(self, step, STRING_LIST(executable));
    attempt.has_fixed_mode = has_fixed_mode;
    attempt.sets_own_stack_size = this_os.stack_linker_flag != NULL;
    return attempt;
}

static bool fails_to_inline_allocator(span log) {
    while (log.length > 0) {
        span line = next_line(&log);
        if (contains(line, "allocator.h:") && contains(line, "target specific option mismatch"))
            return true;
    }
    return false;
}

// GCC 13 fails in its own <bits/allocator.h> if `#pragma GCC target` precedes that header. GCC 12
// accepts such a source, so the header is then included ahead of the pragma.
built_program compile_c_family(build *self, c_compilation compilation) {
    built_program attempt = compile_once(self, compilation);
    if (!fails_to_inline_allocator(attempt.status.log))
        return attempt;
    append_strings(self, &compilation.flags, "-include", "bits/allocator.h");
    return compile_once(self, compilation);
}
