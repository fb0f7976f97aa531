// Why a program or a command does not start, in the user's terms.
#ifndef TESTER_START_ERRORS_H
#define TESTER_START_ERRORS_H

#include "util/arena.h"

// Whether it is executable and has a #! line.
bool is_script(const char *name);

// What is wrong with a script's first line, or NULL. The system's own error would be about the
// interpreter, and seem to be about the script.
const char *fault_in_first_line(arena *memory, const char *name);

// `error` is the system's own words.
const char *why_it_does_not_start(arena *memory, const char *name, const char *error);

#endif
