// What the two builds of a C or C++ source share.
#ifndef TESTER_TOOLCHAIN_C_FAMILY_H
#define TESTER_TOOLCHAIN_C_FAMILY_H

#include "tester/toolchain/build_steps.h"

extern const language c_language, cxx_language;

static inline bool is_cxx(const build *self) {
    return self->of.in == &cxx_language;
}

typedef struct {
    const char *standard;
    const char *optimisation;
    string_list sources;
    string_list flags; // these come after the user's
} c_compilation;

// It makes the program.
bool compile_c_family(build *self, c_compilation job);

void build_c_family_with_checks(build *self, const char *standard);

// ---- Reading what GCC and Clang write

// The lines about the user's own files that mean a bug, and are no matter of style.
span warnings_of_bugs(arena *memory, span log, string_list source_names);
span without_warnings(arena *memory, span log);

// Does an error speak of a name or a header that the standard leaves to each library?
bool errors_involve_the_library(span log);

// The files that a rule for make depends on, as -MD writes it.
string_list files_in_rule(arena *memory, const char *rule);

#endif
