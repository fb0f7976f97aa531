// The second build of a C or C++ source, with as many checks as the toolchain has.
#include "tester/toolchain/c_family.h"

// On some kernels a sanitizer fails to start at random, as often as every other time, and on some
// Macs it always hangs. So many failures in a row, or for so long, mean that it never will start.
enum { MOST_FALSE_STARTS = 20 };
static const double seconds_for_false_starts = 3;

string_list sanitizer_environment(arena *memory, bool symbolize) {
    const char *shared = arena_printf(memory, "log_path=%s:%s", SANITIZER_LOG,
                                      symbolize ? "symbolize=1:allow_addr2line=1" : "symbolize=0");
    string_list environment = {0};
    string_list_append(
        memory, &environment,
        STRING_LIST(
            arena_printf(memory, "UBSAN_OPTIONS=%s:print_stacktrace=1:print_summary=1", shared),
            arena_printf(memory,
                         "ASAN_OPTIONS=%s:detect_leaks=0:handle_abort=1:handle_sigill=1:"
                         "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
                         "allocator_may_return_null=1:verify_asan_link_order=0",
                         shared)));
    return environment;
}

// In GCC's debug mode some code is refused that judges accept, and a pb_ds container checks all of
// itself at every step. The lighter mode still checks every index.
typedef enum { DEBUG_MODE, LIGHT_MODE } library_mode;

static bool compile_with_checks(build *self, const char *standard, const char *source,
                                bool sanitizes, library_mode mode) {
    c_compilation job = {standard, "-Og",
                         .sources = STRING_LIST(write_support_file(self, "checks.c"), source)};
    add_words(self, &job.flags, "-g1", "-w");
    // What x86 does as the programmer expects, and fast readers rely on, is let through.
    if (sanitizes)
        add_words(self, &job.flags, "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                  "-fno-sanitize=alignment,shift-base,nonnull-attribute,vla-bound");
    if (is_cxx(self))
        add_words(self, &job.flags,
                  mode == DEBUG_MODE ? "-D_GLIBCXX_DEBUG" : "-D_GLIBCXX_ASSERTIONS",
                  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");
    return compile_c_family(self, job);
}

static bool compile_in_best_mode(build *self, const char *standard, bool sanitizes) {
    const char *source = source_argument(self);
    bool may_debug = is_cxx(self) && !self->made.variant.uses_pbds;
    if (may_debug && compile_with_checks(self, standard, source, sanitizes, DEBUG_MODE))
        return true;
    return compile_with_checks(self, standard, source, sanitizes, LIGHT_MODE);
}

// It ends before any of the user's code: see added/checks.c.
static bool starts_and_lists_its_checks(build *self) {
    run_request request = {.options.role = RUN_AS_SUBMISSION,
                           .command = self->made.command,
                           .environment = sanitizer_environment(self->memory, false),
                           .options.uses_sanitizers = true};
    add_words(self, &request.environment, "ENIGMATIC_LIST_CHECKS=1");
    double give_up_at = self->seconds_left - seconds_for_false_starts;
    for (int i = 0; i < MOST_FALSE_STARTS && self->seconds_left > give_up_at; i++) {
        if (!run_step(self, request))
            continue;
        self->made.has_sanitizers = contains(self->run.output, "sanitizers");
        self->made.has_library_checks = contains(self->run.output, "library");
        return true;
    }
    return false;
}

// A compiler may know the flags and lack the libraries. If it has them, a pass without them would
// claim too much.
static void refuse_to_go_without_sanitizers(build *self, const char *standard) {
    span log = self->log;
    const char *probe_source = write_text(self, "added/hello", span_of(self->of.in->probe_source));
    if (!compile_with_checks(self, standard, probe_source, true, LIGHT_MODE))
        return;
    self->log = log;
    self->made.error = arena_printf(self->memory,
                                    "\"%s\" has sanitizers, but fails to build this source with "
                                    "them; to go without, add -fno-sanitize=all to the variable %s",
                                    self->tool, self->variable);
}

void build_c_family_with_checks(build *self, const char *standard) {
    bool has_started = false;
    if (compile_in_best_mode(self, standard, true))
        has_started = starts_and_lists_its_checks(self);
    else
        refuse_to_go_without_sanitizers(self, standard);
    if (!has_started && is_cxx(self) && compile_in_best_mode(self, standard, false))
        starts_and_lists_its_checks(self);
    if (self->made.has_sanitizers || self->made.has_library_checks)
        self->made.outcome = BUILT;
}
