#include "tester/toolchain/sanitizers.h"

#include "tester/toolchain/c_compiler.h"

void set_sanitizer_options(arena *memory, string_list *environment, bool symbolize) {
    const char *common_options =
        arena_printf(memory, "log_path=%s:%s", SANITIZER_LOG,
                     symbolize ? "symbolize=1:allow_addr2line=1" : "symbolize=0");
    set_variable(memory, environment,
                 arena_printf(memory, "UBSAN_OPTIONS=%s:print_stacktrace=1:print_summary=1",
                              common_options));
    set_variable(memory, environment,
                 arena_printf(memory,
                              "ASAN_OPTIONS=%s:detect_leaks=0:handle_abort=1:handle_sigill=1:"
                              "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
                              "allocator_may_return_null=1:verify_asan_link_order=0",
                              common_options));
}

// `library_flag` says how much libstdc++ checks.
static built_program compile_instrumented(build *self, size_t mode, const char *source,
                                          bool with_sanitizers, const char *library_flag) {
    c_compilation compilation = {mode, "-Og", .source = source,
                                 .support_source = support_path(self, "sanitizer_hooks.c"),
                                 .ignores_optimize_pragmas = true};
    append_strings(self, &compilation.flags, "-g1", "-w");
    // The disabled checks are for undefined behaviour that works as expected on x86, and that fast
    // input routines rely on.
    if (with_sanitizers)
        append_strings(self, &compilation.flags, "-fsanitize=address,undefined",
                       "-fno-sanitize-recover=all",
                       "-fno-sanitize=alignment,shift-base,nonnull-attribute,vla-bound");
    if (is_cxx(self))
        append_strings(self, &compilation.flags, library_flag,
                       "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");
    return compile_c_family(self, compilation);
}

// The debug mode of libstdc++ checks iterators too, but rejects some code that judges accept. The
// assertions mode accepts all code, and still checks every index.
static built_program compile_with_most_checks(build *self, size_t mode, bool with_sanitizers) {
    const char *source = source_argument(self);
    built_program attempt =
        compile_instrumented(self, mode, source, with_sanitizers, "-D_GLIBCXX_DEBUG");
    if (!is_rejection(attempt.status) || !is_cxx(self))
        return attempt;
    return compile_instrumented(self, mode, source, with_sanitizers, "-D_GLIBCXX_ASSERTIONS");
}

// Starts a program that has compiled, and records which checks it says that it has. The program
// exits before any of the user's code runs: see support/sanitizer_hooks.c.
static void query_available_checks(build *self, built_program *program) {
    run_request request = {.command = program->command,
                           .environment = program->environment,
                           .options.uses_sanitizers = true};
    set_sanitizer_options(self->memory, &request.environment, false);
    set_variable(self->memory, &request.environment, "ENIGMATIC_LIST_CHECKS=1");
    program->status = run_step(self, &self->tools->compiler, request);
    program->has_sanitizers = contains(program->status.output, "sanitizers");
    program->has_library_checks = contains(program->status.output, "library");
    if (contains(program->status.log, "ermission denied")) // its libraries are out of reach
        program->status = blame_tool_if_failed(self, &self->tools->compiler, program->status);
}

// Whether the probe failed for lack of a resource. Its log quotes nothing of the user's, so single
// words are evidence enough. A linker that maps its output into memory gets SIGBUS on a full disk.
static bool lacked_a_resource(span probe_log) {
    static const char *const words[] = {
        "memory", "temporarily unavailable", "Killed", "Bus error", "size limit", NULL};
    return find_system_error(probe_log) || contains_any(probe_log, words);
}

// The source has failed to build with sanitizers. A compiler may know the flags but lack the
// libraries, and then the source is tested without sanitizers. In any other case this returns a
// toolchain error, so that the source cannot pass with checks missing that this toolchain has.
static step_result explain_failed_compilation(build *self, size_t mode, step_result failed) {
    const tool *compiler = &self->tools->compiler;
    const char *probe_source =
        write_build_file(self, "source/probe", span_of(self->tools->language->probe_source));
    step_result probe =
        compile_instrumented(self, mode, probe_source, true, "-D_GLIBCXX_ASSERTIONS").status;
    if (probe.succeeded)
        return toolchain_failure(
            self, failed.log,
            "\"%s\" has sanitizers, but fails to build this source with them; to test without "
            "sanitizers, add -fno-sanitize=all to the variable %s",
            compiler->name, compiler->variable);
    return lacked_a_resource(probe.log) ? blame_tool_if_failed(self, compiler, probe) : probe;
}

// Returns NULL if the toolchain simply lacks them.
static const char *why_no_sanitizers(build *self, const built_program *program) {
    const tool *compiler = &self->tools->compiler;
    // AddressSanitizer reserves terabytes of address space, which `ulimit -v` rarely allows.
    if (!program->status.succeeded)
        return arena_printf(self->memory, "the sanitizers do not start on this system%s",
                            address_space_remark(self));
    if (!program->has_sanitizers && find_flag(compiler->command, "-fno-sanitize"))
        return arena_printf(self->memory, "-fno-sanitize in %s turns the sanitizers off",
                            compiler->variable);
    return NULL;
}

built_program build_c_family_with_sanitizers(build *self, size_t mode) {
    const char *reason = NULL;
    built_program program = compile_with_most_checks(self, mode, true);
    if (program.status.succeeded) {
        query_available_checks(self, &program);
        reason = why_no_sanitizers(self, &program);
    } else if (!program.status.toolchain_error) {
        program.status = explain_failed_compilation(self, mode, program.status);
    }
    if (is_rejection(program.status) && is_cxx(self)) {
        program = compile_with_most_checks(self, mode, false);
        if (program.status.succeeded)
            query_available_checks(self, &program);
    }
    program.status.succeeded &= program.has_sanitizers || program.has_library_checks;
    program.why_no_sanitizers = reason;
    return program;
}
