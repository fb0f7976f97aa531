// What the parts of a report share: entries under headings, and the lines that a user can paste.
#ifndef TESTER_REPORT_PAGE_H
#define TESTER_REPORT_PAGE_H

#include "tester/report/report.h"

typedef struct {
    const report_settings *how;
    const tester_settings *settings;
    const tester_result *result;
    arena *memory;
} page;

enum { SHOWN_LINES = 10 };

PRINTF_LIKE(3, 4) void print_headline(const page *self, verdict given, const char *format, ...);

// Wrapped to the width of a terminal.
PRINTF_LIKE(3, 4) void print_entry(const page *self, const char *heading, const char *format, ...);

// On one line, whatever its length.
void print_command(const page *self, const char *heading, const char *command);

// Nothing, if the text is empty.
void print_excerpt(const page *self, const char *heading, span text, size_t most_lines);

// What goes with a pass and a failure alike: the user's input, and what the system lacks.
void print_conditions(const page *self);

unsigned megabytes(uint64_t bytes);

// ---- commands.c

const char *command_to_try_again(const page *self);
const char *command_to_explain(const page *self, size_t index);

// ---- failure.c

void print_failure(const page *self);

#endif
