// Removes `#pragma GCC optimize` from a source for its sanitizer build. If the pragma precedes the
// #include lines, it overrides -Og for the whole standard library, and GCC then takes over ten
// times as long.
#ifndef TESTER_TOOLCHAIN_C_PRAGMAS_H
#define TESTER_TOOLCHAIN_C_PRAGMAS_H

#include "tester/toolchain/build_steps.h"

// Preprocesses the source with the command `compiler`, and removes the pragmas. Returns the path of
// the result, or NULL if the source has none. A flag may be appended to `compiler` to keep the
// meaning of a removed pragma.
const char *preprocess_without_optimize_pragmas(build *self, string_list *compiler,
                                                const char *source);

#endif
