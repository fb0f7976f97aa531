// Runs GCC or Clang, for the normal build and for the sanitizer build of a C or C++ source.
#ifndef TESTER_TOOLCHAIN_C_COMPILER_H
#define TESTER_TOOLCHAIN_C_COMPILER_H

#include "tester/toolchain/build_steps.h"

static inline bool is_cxx(const build *self) {
    return strcmp(self->tools->language->name, "C++") == 0;
}

// The argument of -x. It names the language, because a source's extension may be unusual.
static inline const char *language_argument(const build *self) {
    return is_cxx(self) ? "c++" : "c";
}

typedef struct {
    size_t mode;
    const char *optimisation; // an -O flag, which applies unless the user has given one
    string_list flags;        // these follow the user's flags
    const char *source;
    const char *support_source; // compiled and linked with the source; may be NULL
    bool ignores_optimize_pragmas;
} c_compilation;

// Compiles and links the source.
built_program compile_c_family(build *self, c_compilation compilation);

#endif
