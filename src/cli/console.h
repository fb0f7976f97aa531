// Error messages, the progress line, colour and exit statuses.
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "enigmatic.h"
#include "input/location.h"
#include "lib/base/compiler.h"
#include "os/terminal.h"
#include "util/short_string.h"

#include <stdio.h>

enum { EXIT_OK = 0, EXIT_TEST_FAILED = 1, EXIT_ERROR = 2 };

extern const char *program_name; // argv[0]

// Prints "enigmatic: MESSAGE" as one line on standard error. Control characters are escaped.
PRINTF_LIKE(1, 2) void print_error(const char *format, ...);

// Prints an error as print_error() does, and exits with EXIT_ERROR.
PRINTF_LIKE(1, 2) _Noreturn void die(const char *format, ...);

// Prints "enigmatic: FILE:LINE:COLUMN: case K: MESSAGE", without the parts that the error lacks.
void print_input_error(const char *file_name, const input_error *error);

// Exits with an error unless an allocation succeeded.
static inline void require_memory(bool succeeded) {
    if (!succeeded)
        out_of_memory();
}

// Flushes standard output, and exits with an error if any write to it has failed.
void flush_output(void);

// Rewrites the progress line on standard error. The line appears only on a terminal, and only once
// the work has taken half a second.
PRINTF_LIKE(1, 2) void progress_show(const char *format, ...);
void progress_clear(void);

bool stdout_has_colour(void);

// Returns the escape sequence that selects a style, or "" if standard output has no colour.
const char *stdout_style(style text_style);

#endif
