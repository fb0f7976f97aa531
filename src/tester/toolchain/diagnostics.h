// Reads the output of a tool that has failed, in the ways that several languages share.
#ifndef TESTER_TOOLCHAIN_DIAGNOSTICS_H
#define TESTER_TOOLCHAIN_DIAGNOSTICS_H

#include "util/arena.h"

// The log without the escape sequences that colour it.
span without_colours(arena *memory, span log);

// If the text quotes an error of the system, such as a full disk or an unreadable file, returns the
// words that say so. Otherwise NULL.
const char *find_system_error(span text);

// Whether the line is an error with a location, such as "F.c:3:9: error: ...".
bool is_error_with_location(span line);

// The first line of the log that is an error with a location, or a linker's error about the
// program's symbols. Otherwise NULL.
const char *first_compiler_or_linker_error(arena *memory, span log);

// The decimal digits at the start of the text.
span leading_digits(span text);

#endif
