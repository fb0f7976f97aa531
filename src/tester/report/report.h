// The report on one submission, written for its author. A report runs nothing and saves nothing.
#ifndef TESTER_REPORT_REPORT_H
#define TESTER_REPORT_REPORT_H

#include "tester/report/row.h"

#include <stdio.h>

typedef struct {
    FILE *out;
    bool has_colour;
    const char *enigmatic_command; // starts the commands that the report suggests
    const char *input_file;        // where the failing input was saved, or NULL
    bool was_interrupted;
    const result_row *student_row; // in a class, it lists the other sources; otherwise NULL
} report_options;

void print_report(const tester_result *result, const tester_settings *settings,
                  const report_options *options);

// True if an input is short enough to be printed in full, so that it needs no file.
bool fits_in_report(const test_input *input);

#endif
