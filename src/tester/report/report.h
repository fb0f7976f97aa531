// The report on one program, for the person who wrote it. It runs nothing and saves nothing.
#ifndef TESTER_REPORT_REPORT_H
#define TESTER_REPORT_REPORT_H

#include "os/terminal.h"
#include "tester/tester.h"

typedef struct {
    FILE *to;
    bool has_colour;
    const char *own_program; // as a shell can start us
    const tester_settings *settings;
    const char *saved_in; // a file that has the failing input, or NULL
    bool was_interrupted;
} report_settings;

// For every verdict but NOT_JUDGED, which is a message and no report.
void print_report(const report_settings *how, const tester_result *result);

// Is a failing input short enough to be shown, and to be given again with no file?
bool fits_in_a_report(const test_input *input);

const char *verdict_word(verdict given);

// What a pass leaves untried, as in "no hacks". NULL if nothing.
const char *why_partial(arena *memory, const tester_settings *settings);

#endif
