// C and C++, with GCC or Clang. The source is compiled in place, so that each #include finds the
// same file as when the user compiles it.
#include "tester/toolchain/c_family.h"

enum { MAX_DEPENDENCY_FILE_BYTES = 1 << 20 };

string_list choose_compiler(build *self) {
    return is_cxx(self) ? choose_tool(self, "CXX", this_os.cxx_compiler)
                        : choose_tool(self, "CC", this_os.c_compiler);
}

// Repeats those of the user's flags that only work late in the command. The linker searches a
// library only for the files that precede it, and the last flag about a sanitizer wins.
static void repeat_order_dependent_flags(build *self, string_list *command,
                                         string_list user_command) {
    for (size_t i = 1; i < user_command.count; i++) {
        span flag = span_of(user_command.items[i]);
        bool is_archive = flag.text[0] != '-' && strcmp(extension_of(flag.text), ".a") == 0;
        if (strcmp(flag.text, "-l") == 0 && i + 1 < user_command.count)
            append_strings(self, command, flag.text, user_command.items[i + 1]);
        else if (is_archive || prefix_length(flag, "-l") || prefix_length(flag, "-fno-sanitize"))
            append_strings(self, command, flag.text);
    }
}

// Judges have GCC's libstdc++, and these flags make Clang's libc++ more like it. libc++ lacks
// <bits/stdc++.h>, and needs macros to enable the features that C++17 removed.
static void add_libcxx_compatibility_flags(build *self, string_list *command) {
    const char *header = write_support_file(self, "bits/stdc++.h");
    const char *include_folder = folder_of(self->memory, folder_of(self->memory, header));
    append_strings(self, command, "-idirafter", include_folder,
                   "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
                   "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
                   "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
                   "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR");
}

// Appends the files to compile. -x names their language, because an extension may be unusual.
static void add_sources(build *self, string_list *command, c_compilation compilation) {
    const char *preprocessed = NULL;
    if (compilation.ignores_optimize_pragmas)
        preprocessed = preprocess_without_optimize_pragmas(self, command, compilation.source);
    append_strings(self, command, "-x", is_cxx(self) ? "c++" : "c");
    if (compilation.support_source)
        append_strings(self, command, compilation.support_source);
    if (preprocessed)
        append_strings(self, command, "-x", is_cxx(self) ? "c++-cpp-output" : "cpp-output");
    append_strings(self, command, preprocessed ? preprocessed : compilation.source, "-x", "none");
}

static bool run_compiler(build *self, c_compilation compilation) {
    string_list user_command = choose_compiler(self);
    string_list command = user_command;
    add_default_flags(self, &command, "-O", compilation.optimisation);
    add_default_flags(self, &command, "-UONLINE_JUDGE", "-DONLINE_JUDGE");
    string_list_append(self->memory, &command, compilation.flags);
    add_standard_flags(self, &command, "-std=", compilation.standard);
    if (is_cxx(self))
        add_libcxx_compatibility_flags(self, &command);
    add_sources(self, &command, compilation);
    append_strings(self, &command, "-o", prepare_executable_path(self));
    repeat_order_dependent_flags(self, &command, user_command);
    append_strings(self, &command, "-lm");
    if (this_os.stack_linker_flag) {
        append_strings(self, &command, this_os.stack_linker_flag);
        self->result.sets_own_stack_size = true;
    }
    return run_tool(self, command);
}

bool compile_c_family(build *self, c_compilation compilation) {
    append_strings(self, &self->tool_environment, "LC_ALL=C"); // keeps the diagnostics in English
    if (run_compiler(self, compilation))
        return true;
    if (!has_allocator_target_mismatch(self->log))
        return false;
    // GCC 13 fails in its own <bits/allocator.h> if `#pragma GCC target` precedes that header. GCC
    // 12 accepts such a source, so the header is included ahead of the pragma.
    append_strings(self, &compilation.flags, "-include", "bits/allocator.h");
    return run_compiler(self, compilation);
}

// Records the files that the compiler read. A header is the user's own if its path is relative, or
// if it is in the source's folder.
static void record_dependencies(build *self, const char *dependency_file) {
    span rule = read_file(self->memory, dependency_file, MAX_DEPENDENCY_FILE_BYTES);
    string_list files = parse_dependencies(self->memory, rule.text ? rule.text : "");
    self->result.files_read = files;
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        self->result.variant.uses_pbds |= strstr(file, "pb_ds") != NULL;
        if (!is_absolute(file) || strcmp(folder_of(self->memory, file), self->source_folder) == 0)
            append_strings(self, &self->result.source_names, base_name(file));
    }
}

bool build_c_family(build *self, const char *standard, string_list extra_flags) {
    const char *dependency_file =
        arena_printf(self->memory, "%s/files-read", make_subfolder(self, "built"));
    c_compilation compilation = {standard, "-O2", extra_flags, .source = source_argument(self)};
    append_strings(self, &compilation.flags, "-MD", "-MF", dependency_file);
    // Under -Werror, these extra warnings would reject a source that the user's own flags accept.
    if (!find_flag(choose_compiler(self), "-Werror"))
        append_strings(self, &compilation.flags, "-Wuninitialized", "-Wreturn-type",
                       "-Warray-bounds", "-Wformat", "-Wparentheses", "-Wsequence-point");
    if (!compile_c_family(self, compilation)) {
        self->log = without_warnings(self->memory, self->log);
        return false;
    }
    record_dependencies(self, dependency_file);
    self->result.warnings = bug_warnings(self->memory, self->log, self->result.source_names);
    return true;
}

static bool build_c(build *self, const char *standard) {
    return build_c_family(self, standard, (string_list){0});
}

static const char *first_error(build *self, span log) {
    return first_compiler_or_linker_error(self->memory, log);
}

// A source that fails with libc++ may still compile on a judge, which has libstdc++.
static void blame_library_if_not_gnu(build *self) {
    span log = self->log;
    if (!has_library_specific_error(log))
        return;
    string_list command = choose_compiler(self);
    append_strings(self, &command, "-fsyntax-only", write_support_file(self, "other_library.cc"));
    if (run_tool(self, command))
        self->result.error = "this source may need GCC's own C++ library, as judges have it; name "
                             "a g++ in the variable CXX";
    self->log = log;
}

static bool is_crash_cause(span line, span previous_line) {
    static const char *const markers[] = {"terminate called", "terminating ", "what():", "ssertion",
                                          NULL};
    (void)previous_line;
    return contains_any(line, markers);
}

static const char probe_source[] =
    "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n";

// GCC 14 and Clang 16 reject code that the older compilers of judges only warn about. These flags
// restore the old behaviour. Each of the two compilers ignores the flags meant for the other.
static const char permissive_c11[] =
    "-std=gnu11 -fpermissive -Wno-incompatible-function-pointer-types "
    "-Wno-incompatible-pointer-types -Wno-implicit-function-declaration -Wno-implicit-int "
    "-Wno-int-conversion -Wno-return-mismatch -Wno-error=return-type";

const language c_language = {
    .name = "C",
    .extensions = {".c"},
    .standards = {"-std=gnu11", permissive_c11, "-std=gnu2x"},
    .standard_names = {"C11", NULL, "C23"},
    .probe_source = probe_source,
    .build = build_c,
    .first_error = first_error,
    .version_argument = "--version",
    .build_with_sanitizers = build_c_family_with_sanitizers,
    .is_crash_cause = is_crash_cause,
};

const language cxx_language = {
    .name = "C++",
    .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
    .standards = {[CXX17] = "-std=gnu++17",
                  [CXX23] = "-std=gnu++2b",
                  [CXX20] = "-std=gnu++2a",
                  [CXX14] = "-std=gnu++14"},
    .standard_names = {[CXX17] = "C++17", [CXX23] = "C++23", [CXX20] = "C++20", [CXX14] = "C++14"},
    .probe_source = probe_source,
    .build = build_cxx,
    .first_error = first_error,
    .version_argument = "--version",
    .blame_toolchain_if_unlike_judge = blame_library_if_not_gnu,
    .build_with_sanitizers = build_c_family_with_sanitizers,
    .is_crash_cause = is_crash_cause,
};
