// C and C++, with GCC or Clang. The source is compiled in place, so that each #include finds the
// same file as when the user compiles it.
#include "tester/toolchain/c_compiler.h"
#include "tester/toolchain/c_diagnostics.h"
#include "tester/toolchain/sanitizers.h"

enum { MAX_DEPENDENCY_FILE_BYTES = 1 << 20 };

// ---- Finding the compiler

// Under -v, Clang names PREFIX/bin, and GCC names PREFIX/libexec/gcc/TARGET/VERSION/lto-wrapper.
// Returns NULL if the log has neither.
static const char *installation_prefix(build *self, span log) {
    enum { DEPTH_OF_CLANG_FOLDER = 1, DEPTH_OF_GCC_FILE = 5 };
    span clang_folder = rest_of_line_after(log, "InstalledDir: ");
    span gcc_file = rest_of_line_after(log, "COLLECT_LTO_WRAPPER=");
    bool is_clang = clang_folder.length > 0;
    const char *path = arena_strndup(self->memory, is_clang ? clang_folder : gcc_file);
    if (!*path)
        return NULL;
    for (int depth = is_clang ? DEPTH_OF_CLANG_FOLDER : DEPTH_OF_GCC_FILE; depth > 0; depth--)
        path = folder_of(self->memory, path);
    return path;
}

static step_result find_compiler(build *self, toolchain *tools) {
    tools->compiler = is_cxx(self) ? choose_tool(self, "CXX", this_os.cxx_compiler)
                                   : choose_tool(self, "CC", this_os.c_compiler);
    set_variable(self->memory, &tools->environment, "LC_ALL=C"); // keeps diagnostics in English
    if (!self->request.student_folder)
        return (step_result){.succeeded = true};

    // The user's flags may make this step fail, as -lz does, but the log is still good.
    step_result step = run_compiler(self, STRING_LIST("-v"));
    step.succeeded = !step.toolchain_error;
    const char *prefix = installation_prefix(self, step.log);
    if (prefix)
        add_installation(self, tools, prefix);
    // PREFIX/TARGET has the linker and the C library of a self-contained compiler, such as conda's.
    const char *target = arena_strndup(self->memory, rest_of_line_after(step.log, "Target: "));
    if (prefix && *target)
        append_strings(self, &tools->installed_paths,
                       arena_printf(self->memory, "%s/%s", prefix, target));
    return step;
}

// ---- The normal build

static void record_user_files(build *self, built_program *program, const char *dependency_file) {
    span rule = read_file(self->memory, dependency_file, MAX_DEPENDENCY_FILE_BYTES);
    program->files_read = parse_dependencies(self->memory, rule.text ? rule.text : "");
    append_strings(self, &program->source_names, base_name(self->request.name));
    for (size_t i = 0; i < program->files_read.count; i++)
        append_strings(self, &program->source_names, base_name(program->files_read.items[i]));
}

static void record_error(build *self, built_program *attempt) {
    // These cover GNU ld and gold, lld, Apple's linker, and MinGW.
    static const char *const no_main[] = {"reference to `main'",      "reference to 'main'",
                                          "undefined symbol: main\n", "\"_main\", referenced",
                                          "reference to `WinMain",    NULL};
    span log = without_warnings(self->memory, attempt->status.log);
    attempt->status.log = log;
    attempt->first_error = first_compiler_or_linker_error(self->memory, log);
    bool is_link_error =
        attempt->first_error && !is_error_with_location(span_of(attempt->first_error));
    attempt->lacks_entry_point = is_link_error && contains_any(log, no_main);
    attempt->has_undefined_symbol = is_link_error && strstr(attempt->first_error, "ndefined");
    attempt->is_error_final = attempt->lacks_entry_point;
}

static built_program build_c(build *self, size_t mode, const built_program *previous) {
    (void)previous;
    const char *dependency_file =
        arena_printf(self->memory, "%s/files-read", make_subfolder(self, "built"));
    c_compilation compilation = {mode, "-O2", .source = source_argument(self)};
    append_strings(self, &compilation.flags, "-MMD", "-MF", dependency_file);
    // Under -Werror, these extra warnings would reject a source that the user's own flags accept.
    if (!find_flag(self->tools->compiler.command, "-Werror"))
        append_strings(self, &compilation.flags, "-Wuninitialized", "-Wreturn-type",
                       "-Warray-bounds", "-Wformat", "-Wparentheses", "-Wsequence-point");
    built_program attempt = compile_c_family(self, compilation);
    if (attempt.status.succeeded) {
        record_user_files(self, &attempt, dependency_file);
        attempt.warnings = bug_warnings(self->memory, attempt.status.log, attempt.source_names);
    } else {
        record_error(self, &attempt);
    }
    return attempt;
}

// An attempt takes seconds if the source includes <bits/stdc++.h>, and most failures are typos that
// no standard fixes. So nothing is tried after a missing semicolon or brace. And C++20 is not tried
// if the standards before it and after it report the same error.
static built_program build_cxx(build *self, size_t mode, const built_program *previous) {
    built_program attempt = build_c(self, mode, previous);
    if (!attempt.first_error || attempt.has_fixed_mode)
        return attempt;
    if (is_punctuation_error(attempt.status.log, self->source_text)) {
        attempt.is_error_final = true;
        // The later errors may be about features of a standard that was not tried.
        attempt.status.log = up_to_second_error(self->memory, attempt.status.log);
    }
    if (previous && previous->mode == 0 && previous->first_error)
        attempt.is_error_final |= strcmp(previous->first_error, attempt.first_error) == 0;
    return attempt;
}

// ---- Differences from a judge, which has GCC's C++ library and an x86 CPU

// Whether the compiler works, and yet defines none of the macros.
static bool lacks_macros(build *self, const char *const *macros) {
    const char *source = write_build_file(self, "source/macros", span_of("#include <limits.h>\n"));
    string_list arguments = {0};
    append_strings(self, &arguments, "-dM", "-E", "-x", language_argument(self), source);
    if (is_cxx(self))
        append_strings(self, &arguments, "-include", "cstddef");
    step_result step = run_compiler(self, arguments);
    return step.succeeded && !contains_any(step.output, macros);
}

static const char *difference_from_judge(build *self, const built_program *attempt) {
    static const char *const x86_errors[] = {
        "target(",        "target' ",      "intrin.h",   "cpuid.h",
        "__builtin_ia32", "__builtin_cpu", "__float128", "asm",
        "mnemonic",       "instruction",   NULL};
    static const char *const x86_macros[] = {" __x86_64__ ", " __i386__ ", NULL};
    static const char *const library_errors[] = {
        "'_", "'ext/", "'bits/", "'tr1", "'tr2", "'debug/", "'parallel/", "/c++/v1/", NULL};
    static const char *const library_macros[] = {" __GLIBCXX__ ", NULL};
    span log = attempt->status.log;
    if (has_error_with(log, x86_errors) && lacks_macros(self, x86_macros))
        return NEEDS_X86;
    if (is_cxx(self) && has_error_with(log, library_errors) && lacks_macros(self, library_macros))
        return "this source may need GCC's own C++ library, as judges have it; name a g++ in the "
               "variable CXX";
    return NULL;
}

// ---- The two languages

static bool is_crash_cause(span line, span previous_line) {
    static const char *const markers[] = {"terminate called", "terminating ", "what():", "ssertion",
                                          NULL};
    (void)previous_line;
    return contains_any(line, markers);
}

// GCC 14 and Clang 16 reject code that the older compilers of judges only warn about. These flags
// restore the old behaviour. Each of the two compilers ignores the flags meant for the other.
static const char permissive_c11[] =
    "-std=gnu11 -fpermissive -Wno-incompatible-function-pointer-types "
    "-Wno-incompatible-pointer-types -Wno-implicit-function-declaration -Wno-implicit-int "
    "-Wno-int-conversion -Wno-return-mismatch -Wno-error=return-type";

const language c_language = {
    .name = "C",
    .extensions = {".c"},
    .modes = {{"C11", "-std=gnu11"}, {"permissive C11", permissive_c11}, {"C23", "-std=gnu2x"}},
    .probe_source = "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n",
    .find_tools = find_compiler,
    .build = build_c,
    .version_argument = "--version",
    .is_crash_cause = is_crash_cause,
    .difference_from_judge = difference_from_judge,
    .build_with_sanitizers = build_c_family_with_sanitizers,
};

const language cxx_language = {
    .name = "C++",
    .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
    .modes = {{"C++17", "-std=gnu++17"}, {"C++23", "-std=gnu++2b"}, {"C++20", "-std=gnu++2a"}},
    .probe_source = "#include <cstdio>\nint main() { std::puts(\"ok\"); }\n",
    .find_tools = find_compiler,
    .build = build_cxx,
    .version_argument = "--version",
    .is_crash_cause = is_crash_cause,
    .difference_from_judge = difference_from_judge,
    .build_with_sanitizers = build_c_family_with_sanitizers,
};
