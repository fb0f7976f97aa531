// The sanitizer build of a C or C++ source. It has AddressSanitizer, UBSan and the C++ library's
// own checks, or as many of these as the toolchain provides.
#include "tester/toolchain/c_family.h"

// On some Linux kernels a sanitizer build fails to start at random, as often as every other time.
// On some Macs it always hangs. After this many attempts or seconds, the tester stops trying.
enum { MAX_START_ATTEMPTS = 20 };
static const double max_start_seconds = 3;

string_list sanitizer_environment(arena *memory, bool symbolize) {
    const char *common_options =
        arena_printf(memory, "log_path=%s:%s", SANITIZER_LOG,
                     symbolize ? "symbolize=1:allow_addr2line=1" : "symbolize=0");
    string_list environment = {0};
    string_list_append(
        memory, &environment,
        STRING_LIST(arena_printf(memory, "UBSAN_OPTIONS=%s:print_stacktrace=1:print_summary=1",
                                 common_options),
                    arena_printf(memory,
                                 "ASAN_OPTIONS=%s:detect_leaks=0:handle_abort=1:handle_sigill=1:"
                                 "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
                                 "allocator_may_return_null=1:verify_asan_link_order=0",
                                 common_options)));
    return environment;
}

// How much libstdc++ checks. Its debug mode checks iterators too, but rejects some code that judges
// accept, and makes a pb_ds container verify all its elements at every operation. The assertions
// mode has neither problem, and still checks every index.
typedef enum { DEBUG_MODE, ASSERTIONS_MODE } library_mode;

static bool compile_instrumented(build *self, const char *standard, const char *source,
                                 bool with_sanitizers, library_mode mode) {
    c_compilation compilation = {standard, "-Og", .source = source,
                                 .support_source = write_support_file(self, "sanitizer_hooks.c"),
                                 .ignores_optimize_pragmas = true};
    append_strings(self, &compilation.flags, "-g1", "-w");
    // The disabled checks are for undefined behaviour that works as expected on x86, and that fast
    // input routines rely on.
    if (with_sanitizers)
        append_strings(self, &compilation.flags, "-fsanitize=address,undefined",
                       "-fno-sanitize-recover=all",
                       "-fno-sanitize=alignment,shift-base,nonnull-attribute,vla-bound");
    if (is_cxx(self))
        append_strings(self, &compilation.flags,
                       mode == DEBUG_MODE ? "-D_GLIBCXX_DEBUG" : "-D_GLIBCXX_ASSERTIONS",
                       "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");
    return compile_c_family(self, compilation);
}

static bool compile_in_best_mode(build *self, const char *standard, bool with_sanitizers) {
    const char *source = source_argument(self);
    bool can_use_debug_mode = is_cxx(self) && !self->result.variant.uses_pbds;
    if (can_use_debug_mode &&
        compile_instrumented(self, standard, source, with_sanitizers, DEBUG_MODE))
        return true;
    return compile_instrumented(self, standard, source, with_sanitizers, ASSERTIONS_MODE);
}

// Starts the program and records which checks it says that it has. The program exits before any of
// the user's code runs: see support/sanitizer_hooks.c. Returns false if the program never starts.
static bool query_available_checks(build *self) {
    run_request request = {.options.role = RUN_AS_SUBMISSION,
                           .command = self->result.command,
                           .environment = sanitizer_environment(self->memory, false),
                           .options.uses_sanitizers = true};
    append_strings(self, &request.environment, "ENIGMATIC_LIST_CHECKS=1");
    double seconds_left_at_deadline = self->seconds_left - max_start_seconds;
    for (int i = 0; i < MAX_START_ATTEMPTS && self->seconds_left > seconds_left_at_deadline; i++) {
        if (!run_step(self, request))
            continue;
        self->result.has_sanitizers = contains(self->last_run.output, "sanitizers");
        self->result.has_library_checks = contains(self->last_run.output, "library");
        return true;
    }
    return false;
}

// Called when the source has failed to build with sanitizers. A compiler may know the flags but
// lack the libraries, and then the source is tested without sanitizers. But if the probe builds
// with sanitizers, the build's error is set, so that the source cannot pass with checks missing
// that this toolchain has.
static void fail_if_toolchain_has_sanitizers(build *self, const char *standard) {
    span log = self->log;
    const char *probe_source =
        write_build_file(self, "support/probe", span_of(self->request.language->probe_source));
    if (!compile_instrumented(self, standard, probe_source, true, ASSERTIONS_MODE))
        return;
    self->log = log;
    self->result.error =
        arena_printf(self->memory,
                     "\"%s\" has sanitizers, but fails to build this source with "
                     "them; to test without sanitizers, add -fno-sanitize=all to the variable %s",
                     self->tool_name, self->tool_variable);
}

// AddressSanitizer reserves terabytes of address space, which `ulimit -v` rarely allows.
static const char *why_sanitizers_do_not_start(build *self) {
    const char *limit = describe_address_space_limit(self);
    if (!limit)
        return "the sanitizers do not start on this system";
    return arena_printf(self->memory, "%s, and AddressSanitizer needs more", limit);
}

void build_c_family_with_sanitizers(build *self, const char *standard) {
    bool has_started = false;
    if (compile_in_best_mode(self, standard, true)) {
        has_started = query_available_checks(self);
        if (!has_started)
            self->result.why_no_sanitizers = why_sanitizers_do_not_start(self);
        else if (!self->result.has_sanitizers && find_flag(self->tool_command, "-fno-sanitize"))
            self->result.why_no_sanitizers = arena_printf(
                self->memory, "-fno-sanitize in %s turns the sanitizers off", self->tool_variable);
    } else {
        fail_if_toolchain_has_sanitizers(self, standard);
    }
    if (!has_started && is_cxx(self) && compile_in_best_mode(self, standard, false))
        query_available_checks(self);
    if (self->result.has_sanitizers || self->result.has_library_checks)
        self->result.outcome = BUILT;
}
