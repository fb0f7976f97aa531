// What the normal build and the sanitizer build of a C or C++ source share.
#ifndef TESTER_TOOLCHAIN_C_FAMILY_H
#define TESTER_TOOLCHAIN_C_FAMILY_H

#include "tester/toolchain/build_steps.h"

extern const language c_language, cxx_language;

static inline bool is_cxx(const build *self) {
    return self->request.in == &cxx_language;
}

typedef struct {
    const char *standard;
    const char *optimisation; // an -O flag, which applies unless the user has given one
    string_list sources;
    string_list flags; // these follow the user's flags
} c_compilation;

// Compiles and links the sources, and sets the command that runs the executable.
bool compile_c_family(build *self, c_compilation job);

void build_c_family_with_sanitizers(build *self, const char *standard);

// ---- Reading the output of GCC and Clang (c_diagnostics.c)

// The warnings about the user's own files that indicate a bug, and are not a matter of style.
span bug_warnings(arena *memory, span log, string_list source_names);

// The log without its warnings, and without the source excerpts and notes that belong to them.
span without_warnings(arena *memory, span log);

// Whether an error mentions a name or a header that differs between C++ libraries, such as __lg.
bool has_library_specific_error(span log);

// The prerequisites of a make rule, as the compiler's -MD flag writes it.
string_list parse_dependencies(arena *memory, const char *rule);

#endif
