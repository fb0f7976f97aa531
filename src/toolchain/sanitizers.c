// The second build of a C or C++ source, with as many checks as the toolchain has.
#include "toolchain/sanitizers.h"

#include "toolchain/c_family.h"

#include <string.h>

#define SIGN_OF_LIFE ".started"

// This runs after the sanitizers have set themselves up, and before any of the user's code.
static const char sign_of_life_source[] =
    "#include <stdio.h>\n"
    "__attribute__((constructor(101))) static void enigmatic_has_started(void) {\n"
    "    FILE *sign = fopen(\"" SIGN_OF_LIFE "\", \"w\");\n"
    "    if (sign) fclose(sign);\n"
    "}\n";

void set_sanitizer_options(bool name_frames) {
    const char *frames = name_frames ? "symbolize=1:allow_addr2line=1:" : "symbolize=0:";
    set_variable("UBSAN_OPTIONS", joined(frames, "print_stacktrace=1").text);
    set_variable("ASAN_OPTIONS",
                 joined(frames, "detect_leaks=0:handle_abort=1:handle_sigill=1:"
                                "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
                                "allocator_may_return_null=1:verify_asan_link_order=0")
                     .text);
}

// What x86 does as the programmer expects, and fast readers rely on, is let through.
static void add_sanitizers(argument_list *flags) {
    add_arguments(flags, "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                  "-fno-sanitize=alignment,shift-base,nonnull-attribute,vla-bound");
}

static bool includes_policy_based_structures(const build *self) {
    FILE *list = fopen(in_folder(self, HEADERS_READ), "r");
    if (!list)
        return false;
    bool found = false;
    char line[sizeof(program_path)];
    while (!found && fgets(line, sizeof line, list))
        found = strstr(line, "pb_ds") != NULL;
    fclose(list);
    return found;
}

// In GCC's debug mode, a pb_ds container checks all of itself at every step, and refuses the
// less_equal that contestants make multisets with. The lighter mode still checks every index.
static void add_library_checks(const build *self, argument_list *flags) {
    add_arguments(flags, includes_policy_based_structures(self) ? "-D_GLIBCXX_ASSERTIONS"
                                                                : "-D_GLIBCXX_DEBUG");
    add_arguments(flags, "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");
}

// What it does once it has started, on no input, does not matter.
static bool starts_at_some_try(build *self, argument_list program) {
    process_request request = {.command = program.words,
                               .folder = self->folder,
                               .input = POSIX_OR_WINDOWS("/dev/null", "NUL"),
                               .seconds = START_SECONDS,
                               .memory = UINT64_C(1) << 30,
                               .stack = 8 << 20,
                               .sign_of_life = self->sign_of_life};
    for (int i = 0; i < MOST_FALSE_STARTS && self->seconds_left > 0 && !interruption(); i++) {
        if (child_run(&request, self->log) != 0)
            return false;
        self->seconds_left -= self->log->wall_seconds;
        if (self->log->end != CHILD_FALSE_START)
            return true;
    }
    return false;
}

// A compiler may know the flags and lack the libraries, and a system may refuse what they need.
// This finds out sooner than another build of the source would.
static bool sanitizers_work(build *self, const c_dialect *dialect, argument_list program) {
    const char *empty =
        write_text(self, concatenated("empty", self->in->endings[0]),
                   concatenated(sign_of_life_source, "int main(void) { return 0; }\n"));
    argument_list flags = {0};
    add_sanitizers(&flags);
    return compile_c_family(self, dialect, empty, "-Og", flags, program.words[0]) &&
           starts_at_some_try(self, program);
}

typedef struct {
    bool sanitizers;
    bool library;
    const char *words;
} check_set;

void build_with_sanitizers(build *self, const c_dialect *dialect) {
    static const check_set best_first[] = {
        {true, true, "the sanitizers and the C++ library's checks"},
        {true, false, "the sanitizers"},
        {false, true, "the C++ library's checks, but no sanitizers"}};
    set_sanitizer_options(true);
    self->sign_of_life = in_folder(self, SIGN_OF_LIFE);
    add_arguments(&self->checked_program, in_folder(self, "checked" PROGRAM_ENDING));
    const char *sign =
        write_text(self, concatenated("sign", self->in->endings[0]), sign_of_life_source);

    bool can_sanitize = true;
    for (size_t i = 0; i < COUNT_OF(best_first) && !self->checks && !interruption(); i++) {
        check_set set = best_first[i];
        if ((set.sanitizers && !can_sanitize) || (set.library && !dialect->has_library_checks))
            continue;
        argument_list flags = {0};
        add_arguments(&flags, "-g1", sign);
        if (set.sanitizers)
            add_sanitizers(&flags);
        if (set.library)
            add_library_checks(self, &flags);
        if (compile_c_family(self, dialect, in_folder(self, dialect->copy), "-Og", flags,
                             self->checked_program.words[0]) &&
            starts_at_some_try(self, self->checked_program))
            self->checks = set.words;
        else if (set.sanitizers)
            can_sanitize = sanitizers_work(self, dialect, self->checked_program);
    }
}
