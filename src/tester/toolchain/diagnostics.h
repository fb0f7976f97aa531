// Reads the output of a tool that has failed, in the ways that several languages share.
#ifndef TESTER_TOOLCHAIN_DIAGNOSTICS_H
#define TESTER_TOOLCHAIN_DIAGNOSTICS_H

#include "util/arena.h"

// The log without the escape sequences that colour it.
span without_colours(arena *memory, span log);

// The resource that the log says has run out, such as "disk space", or else NULL. A compiler quotes
// the source, and the source may itself say "out of memory", so the source's name and text are used
// to rule out quotations.
const char *exhausted_resource(span log, const char *source_name, span source_text);

// Whether the line is an error with a location, such as "F.c:3:9: error: ...".
bool is_error_with_location(span line);

// The first line of the log that is an error with a location, or a linker's error about the
// program's symbols. Otherwise NULL.
const char *first_compiler_or_linker_error(arena *memory, span log);

// The decimal digits at the start of the text.
span leading_digits(span text);

#endif
