// Reads the warnings, errors and dependency files that GCC and Clang write.
#ifndef TESTER_TOOLCHAIN_C_DIAGNOSTICS_H
#define TESTER_TOOLCHAIN_C_DIAGNOSTICS_H

#include "util/arena.h"

// The warnings about the user's own files that indicate a bug, and are not a matter of style.
span bug_warnings(arena *memory, span log, string_list source_names);

// The log without its warnings, and without the source excerpts and notes that belong to them.
span without_warnings(arena *memory, span log);

// The log up to its second error, without the lines that introduce that error.
span up_to_second_error(arena *memory, span log);

// Whether the first error is a missing semicolon or bracket, which no C++ standard would accept.
bool is_punctuation_error(span log, span source_text);

// Whether a line of the log reports an error, and has one of the `markers`, which end in NULL.
bool has_error_with(span log, const char *const *markers);

// The prerequisites of a make rule, as the compiler's -MMD flag writes it.
string_list parse_dependencies(arena *memory, const char *rule);

#endif
