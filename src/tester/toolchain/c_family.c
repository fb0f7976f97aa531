// C and C++, with GCC or Clang. The source is compiled where it lies, so that an #include finds
// just what it would for the user.
#include "tester/toolchain/c_family.h"

enum { LONGEST_RULE = 1 << 20 };

static string_list choose_compiler(build *self) {
    return is_cxx(self) ? choose_tool(self, "CXX", this_os.cxx_compiler)
                        : choose_tool(self, "CC", this_os.c_compiler);
}

// A library counts only after the source that needs it, and the last word on sanitizers wins.
static void repeat_late_flags(build *self, string_list *command, string_list users) {
    for (size_t i = 1; i < users.count; i++) {
        span word = span_of(users.items[i]);
        bool is_archive = word.text[0] != '-' && strcmp(extension_of(word.text), ".a") == 0;
        if (strcmp(word.text, "-l") == 0 && i + 1 < users.count)
            add_words(self, command, word.text, users.items[i + 1]);
        else if (is_archive || prefix_length(word, "-l") || prefix_length(word, "-fno-sanitize"))
            add_words(self, command, word.text);
    }
}

// What GCC's library still has, Clang's has only on request.
static void make_up_for_another_library(build *self, string_list *command) {
    const char *header = write_support_file(self, "bits/stdc++.h");
    add_words(self, command, "-idirafter", folder_of(self->memory, folder_of(self->memory, header)),
              "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
              "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
              "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
              "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR");
}

bool compile_c_family(build *self, c_compilation job) {
    string_list users = choose_compiler(self);
    string_list command = users;
    offer_words(self, &command, "-O", job.optimisation);
    offer_words(self, &command, "-UONLINE_JUDGE", "-DONLINE_JUDGE");
    string_list_append(self->memory, &command, job.flags);
    offer_dialect(self, &command, "-std=", job.standard);
    if (is_cxx(self))
        make_up_for_another_library(self, &command);
    add_words(self, &command, "-x", is_cxx(self) ? "c++" : "c");
    string_list_append(self->memory, &command, job.sources);
    add_words(self, &command, "-x", "none", "-o", place_for_program(self));
    repeat_late_flags(self, &command, users);
    add_words(self, &command, "-lm");
    if (this_os.stack_flag) {
        add_words(self, &command, this_os.stack_flag);
        self->made.has_linked_stack_size = true;
    }
    add_words(self, &self->environment, "LC_ALL=C"); // we read its messages
    return run_tool(self, command);
}

// A header that is named from the source, or by a relative flag, is the user's own.
static void note_files_read(build *self, const char *rule_file) {
    span rule = read_file(self->memory, rule_file, LONGEST_RULE);
    string_list files = files_in_rule(self->memory, rule.text ? rule.text : "");
    self->made.files_read = files;
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        self->made.variant.uses_pbds |= strstr(file, "pb_ds") != NULL;
        if (!is_absolute(file) || strcmp(folder_of(self->memory, file), self->home) == 0)
            add_words(self, &self->made.source_names, base_name(file));
    }
}

static bool build_as_a_judge(build *self, const char *standard) {
    const char *rule_file =
        arena_printf(self->memory, "%s/files-read", make_subfolder(self, "built"));
    c_compilation job = {standard, "-O2", .sources = STRING_LIST(source_argument(self))};
    add_words(self, &job.flags, "-MD", "-MF", rule_file);
    if (!find_flag(choose_compiler(self), "-Werror")) // or our warnings would refuse the source
        add_words(self, &job.flags, "-Wuninitialized", "-Wreturn-type", "-Warray-bounds",
                  "-Wformat", "-Wparentheses", "-Wsequence-point");
    if (!compile_c_family(self, job)) {
        self->log = without_warnings(self->memory, self->log);
        return false;
    }
    note_files_read(self, rule_file);
    self->made.warnings = warnings_of_bugs(self->memory, self->log, self->made.source_names);
    return true;
}

static void doubt_another_library(build *self) {
    span log = self->log;
    if (!errors_involve_the_library(log))
        return;
    string_list question = choose_compiler(self);
    add_words(self, &question, "-fsyntax-only", write_support_file(self, "other_library.cc"));
    if (run_tool(self, question))
        self->made.error = "this source may need GCC's own C++ library, as judges have it; name "
                           "a g++ in the variable CXX";
    self->log = log;
}

static bool is_crash_cause(span line, span before) {
    static const char *const marks[] = {"terminate called", "terminating ", "what():", "ssertion",
                                        NULL};
    (void)before;
    return contains_any(line, marks);
}

static const char probe_source[] =
    "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n";

// GCC 14 and Clang 16 refuse what older compilers only warn of. Each ignores the other's flags.
static const char lenient_c[] =
    "-std=gnu11 -fpermissive -Wno-incompatible-function-pointer-types "
    "-Wno-incompatible-pointer-types -Wno-implicit-function-declaration -Wno-implicit-int "
    "-Wno-int-conversion -Wno-return-mismatch -Wno-error=return-type";

const language c_language = {
    .name = "C",
    .extensions = {".c"},
    .standards = {"-std=gnu11", lenient_c, "-std=gnu2x"},
    .probe_source = probe_source,
    .build = build_as_a_judge,
    .build_with_sanitizers = build_c_family_with_checks,
    .is_crash_cause = is_crash_cause,
};

const language cxx_language = {
    .name = "C++",
    .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
    .standards = {"-std=gnu++17", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++14"},
    .probe_source = probe_source,
    .build = build_as_a_judge,
    .doubt_refusal = doubt_another_library,
    .build_with_sanitizers = build_c_family_with_checks,
    .is_crash_cause = is_crash_cause,
};
