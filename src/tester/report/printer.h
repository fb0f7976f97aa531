// The layout of a report: a line with the verdict, and then entries under headings. Everything that
// is printed is escaped, so a program's output cannot control the terminal.
#ifndef TESTER_REPORT_PRINTER_H
#define TESTER_REPORT_PRINTER_H

#include "tester/report/report.h"

// A report that is being printed.
typedef struct {
    const tester_result *result;
    const tester_settings *settings;
    const report_options *options;
    arena *memory; // freed when the report ends
} printer;

// The first line: the verdict, followed by the formatted text.
PRINTF_LIKE(2, 3) void print_verdict_line(const printer *self, const char *format, ...);

// An entry whose text is wrapped at spaces.
PRINTF_LIKE(3, 4)
void print_entry(const printer *self, const char *heading, const char *format, ...);

// An entry that stays on one line, so that it can be pasted.
void print_unwrapped_entry(const printer *self, const char *heading, const char *text);

// These two print indented lines below a heading, and nothing if the text is empty. A long text
// keeps its first lines, or its first and last lines.
void print_head(const printer *self, const char *heading, span text);
void print_head_and_tail(const printer *self, const char *heading, span text);

#endif
