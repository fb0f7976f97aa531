// What the normal build and the sanitizer build of a C or C++ source share.
#ifndef TESTER_TOOLCHAIN_C_FAMILY_H
#define TESTER_TOOLCHAIN_C_FAMILY_H

#include "tester/toolchain/build_steps.h"

extern const language c_language, cxx_language;

static inline bool is_cxx(const build *self) {
    return self->request.language == &cxx_language;
}

// The indices of cxx_language.standards.
enum { CXX17, CXX23, CXX20, CXX14 };

typedef struct {
    const char *standard;
    const char *optimisation; // an -O flag, which applies unless the user has given one
    string_list flags;        // these follow the user's flags
    const char *source;
    const char *support_source; // compiled and linked with the source; may be NULL
    bool ignores_optimize_pragmas;
} c_compilation;

// The command in CC or CXX, or the system's default compiler.
string_list choose_compiler(build *self);

// Compiles and links the source, and sets the command that runs the executable.
bool compile_c_family(build *self, c_compilation compilation);

// Makes the normal build under one standard.
bool build_c_family(build *self, const char *standard, string_list extra_flags);

// The same for C++. After a failure, it rules out the standards that cannot help (cxx_standards.c).
bool build_cxx(build *self, const char *standard);

// Makes the sanitizer build (sanitizers.c).
void build_c_family_with_sanitizers(build *self, const char *standard);

// Preprocesses the source with the command `compiler`, and removes each `#pragma GCC optimize`.
// Returns the path of the result, or NULL if the source has no such pragma. A flag may be appended
// to `compiler` to keep the meaning of a removed pragma (c_pragmas.c).
const char *preprocess_without_optimize_pragmas(build *self, string_list *compiler,
                                                const char *source);

// ---- Reading the output of GCC and Clang (c_diagnostics.c)

// The warnings about the user's own files that indicate a bug, and are not a matter of style.
span bug_warnings(arena *memory, span log, string_list source_names);

// The log without its warnings, and without the source excerpts and notes that belong to them.
span without_warnings(arena *memory, span log);

// The log up to its second error, without the lines that introduce that error.
span up_to_second_error(arena *memory, span log);

// Whether GCC failed to inline std::allocator into code under `#pragma GCC target`.
bool has_allocator_target_mismatch(span log);

// Whether an error mentions a name or a header that differs between C++ libraries, such as __lg.
bool has_library_specific_error(span log);

// The prerequisites of a make rule, as the compiler's -MD flag writes it.
string_list parse_dependencies(arena *memory, const char *rule);

#endif
