// Messages, progress and colour: everything that depends on who is watching.
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "enigmatic.h"
#include "input/location.h"
#include "lib/base/compiler.h"
#include "os/terminal.h"
#include "util/short_string.h"

#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_WRONG = 1, EXIT_TROUBLE = 2 };

extern const char *program_name; // as it was started

// One line on standard error, after "enigmatic: ".
PRINTF_LIKE(1, 2) void complain(const char *format, ...);
PRINTF_LIKE(1, 2) _Noreturn void die(const char *format, ...);
void complain_of_input(const char *name, const input_fault *fault);

static inline void require_memory(bool was_given) {
    if (!was_given)
        out_of_memory();
}

// Dies if anything written to standard output was lost.
void flush_output(void);

// Rewrites a status line on standard error, if that is a terminal and the work is taking a while.
PRINTF_LIKE(1, 2) void progress_show(const char *format, ...);
void progress_clear(void);

bool has_colour(void); // on standard output

// The escape sequence for standard output, or "" where colour is not wanted.
const char *in_style(style wanted);

#endif
