// C and C++, with GCC or Clang.
#include "toolchain/c_family.h"

#include <string.h>

static const c_dialect c = {"CC", POSIX_OR_WINDOWS("cc", "gcc"), "your-source.c", false};
static const c_dialect cxx = {"CXX", POSIX_OR_WINDOWS("c++", "g++"), "your-source.cpp", true};

// A library counts only after the source that needs it, and the last word on sanitizers wins.
static void repeat_late_flags(argument_list *command, argument_list users) {
    for (size_t i = 1; i < users.count; i++) {
        const char *word = users.words[i];
        const char *ending = strrchr(word, '.');
        bool is_archive = word[0] != '-' && ending && strcmp(ending, ".a") == 0;
        if (strcmp(word, "-l") == 0 && i + 1 < users.count)
            add_arguments(command, word, users.words[i + 1]);
        else if (is_archive || strncmp(word, "-l", 2) == 0 || strstr(word, "-fno-sanitize") == word)
            add_arguments(command, word);
    }
}

bool compile_c_family(build *self, const c_dialect *dialect, const char *source,
                      const char *optimisation, argument_list flags, const char *program) {
    argument_list users = choose_tool(self, dialect->variable, dialect->usual_compiler);
    argument_list command = users;
    offer_arguments(&command, "-O", optimisation);
    offer_arguments(&command, "-UONLINE_JUDGE", "-DONLINE_JUDGE");
    if (self->standard)
        add_arguments(&command, self->standard);
    add_arguments(&command, "-iquote", self->home, "-idirafter", in_folder(self, "include"));
    add_arguments(&command, source, "-o", program);
    for (size_t i = 0; i < flags.count; i++)
        add_arguments(&command, flags.words[i]);
    repeat_late_flags(&command, users);
    add_arguments(&command, "-lm");
#ifdef STACK_FLAG
    offer_arguments(&command, POSIX_OR_WINDOWS("-Wl,-stack_size", "-Wl,--stack"), STACK_FLAG);
    self->has_own_stack = true;
#endif
    return run_tool(self, command);
}

// The compiler is to speak of the copy by the user's own name for it.
static void copy_under_its_name(build *self, const c_dialect *dialect) {
    const char *name = "";
    for (const char *byte = self->source; *byte; byte++) {
        char escape[sizeof "\\377"];
        snprintf(escape, sizeof escape, "\\%03o", (unsigned char)*byte);
        name = concatenated(name, escape);
    }
    copy_source(self, dialect->copy, concatenated("#line 1 \"", name, "\"\n"));
}

static bool compile_as_a_judge(build *self, const c_dialect *dialect) {
    const char *program = in_folder(self, "program" PROGRAM_ENDING);
    self->program = (argument_list){0};
    add_arguments(&self->program, program);
    argument_list flags = {0};
    add_arguments(&flags, "-MD", "-MF", in_folder(self, HEADERS_READ));
    return compile_c_family(self, dialect, in_folder(self, dialect->copy), "-O2", flags, program);
}

static bool build_c(build *self) {
    copy_under_its_name(self, &c);
    return compile_as_a_judge(self, &c);
}

// Judges have GCC's library, with its header that includes all the others. Clang's lacks one, and
// then finds ours.
static void supply_all_in_one_header(build *self) {
    argument_list headers = split_arguments(
        "algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono "
        "cinttypes climits clocale cmath compare complex concepts csetjmp csignal cstdarg cstddef "
        "cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception format forward_list "
        "fstream functional initializer_list iomanip ios iostream istream iterator limits list "
        "locale map memory mutex new numbers numeric optional ostream queue random ranges ratio "
        "regex set span sstream stack stdexcept streambuf string string_view thread tuple "
        "type_traits typeinfo unordered_map unordered_set utility valarray variant vector");
    const char *text = "";
    for (size_t i = 0; i < headers.count; i++)
        text = concatenated(text, "#if __has_include(<", headers.words[i], ">)\n#include <",
                            headers.words[i], ">\n#endif\n");
    make_subfolder(self, "include");
    make_subfolder(self, "include/bits");
    write_text(self, "include/bits/stdc++.h", text);
}

static bool was_refused(const build *self) {
    return !self->trouble && self->start_error == 0 && self->log->end == CHILD_EXITED;
}

// Tries the newest standard that the compiler knows.
static bool compile_as_newer_cxx(build *self) {
    static const char *const standards[] = {"-std=gnu++2b", "-std=gnu++2a", "-std=gnu++1z"};
    for (size_t i = 0; i < COUNT_OF(standards); i++) {
        self->standard = standards[i];
        if (compile_as_a_judge(self, &cxx))
            return true;
        bool knows_it = !log_mentions(self, strchr(standards[i], '='));
        if (knows_it || !was_refused(self))
            return false;
    }
    self->standard = NULL;
    return compile_as_a_judge(self, &cxx);
}

// The compiler's own standard comes first, since newer ones take names that old code uses.
static bool build_cxx(build *self) {
    copy_under_its_name(self, &cxx);
    supply_all_in_one_header(self);
    if (compile_as_a_judge(self, &cxx))
        return true;
    if (log_mentions(self, "'ext/pb_ds/") || log_mentions(self, "'bits/extc++.h'")) {
        self->trouble = "this source needs GCC's own C++ library, as judges have it; name a g++ in "
                        "the variable CXX";
        self->trouble_log = self->log;
    }
    bool user_has_chosen = find_argument(&self->tool, "-std=");
    return was_refused(self) && !user_has_chosen && compile_as_newer_cxx(self);
}

static void build_checked_c(build *self) {
    build_with_sanitizers(self, &c);
}

static void build_checked_cxx(build *self) {
    build_with_sanitizers(self, &cxx);
}

static const char hello[] = "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n";

const language c_language = {
    .name = "C",
    .endings = {".c"},
    .hello = hello,
    .build = build_c,
    .build_checked = build_checked_c,
};

const language cxx_language = {
    .name = "C++",
    .endings = {".cpp", ".cc", ".cxx", ".c++", ".C"},
    .hello = hello,
    .build = build_cxx,
    .build_checked = build_checked_cxx,
};
