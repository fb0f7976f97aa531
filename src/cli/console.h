// Messages, progress and colour: everything that depends on who is watching.
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "enigmatic.h"
#include "input/location.h"
#include "lib/base/compiler.h"
#include "os/terminal.h"
#include "util/short_string.h"

#include <stdio.h>

enum { EXIT_OK = 0, EXIT_TEST_FAILED = 1, EXIT_ERROR = 2 };

extern const char *program_name; // as it was started

// One line on standard error, after "enigmatic: ".
PRINTF_LIKE(1, 2) void print_error(const char *format, ...);
PRINTF_LIKE(1, 2) _Noreturn void die(const char *format, ...);
void print_input_error(const char *name, const input_error *fault);

static inline void require_memory(bool was_given) {
    if (!was_given)
        out_of_memory();
}

// Dies if anything written to standard output was lost.
void flush_output(void);

// Rewrites a status line on standard error, if that is a terminal and the work is taking a while.
PRINTF_LIKE(1, 2) void progress_show(const char *format, ...);
void progress_clear(void);

bool stdout_has_colour(void); // on standard output

// The escape sequence for standard output, or "" where colour is not wanted.
const char *in_style(style wanted);

#endif
