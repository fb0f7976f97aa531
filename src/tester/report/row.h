// A result reduced to one row, for a coach's table or for a script.
#ifndef TESTER_REPORT_ROW_H
#define TESTER_REPORT_ROW_H

#include "tester/result.h"

#include <stdio.h>

// A string that does not apply is NULL.
typedef struct {
    const char *file;
    verdict verdict;
    size_t stage;          // the stage of the plan that failed, from 1; otherwise 0
    const char *mistake;   // a short label, by which the mistakes of a class are counted
    const char *diagnosis; // the evidence for that label, as a sentence
    const char *reason;    // for NOT_JUDGED
    const char *partial;   // for PASSED: what was not tested
    const char *saved_in;  // the file that holds the failing input
} result_row;

// The row's strings are copied into `memory`, so the result may be freed.
result_row make_result_row(arena *memory, const tester_result *result,
                           const tester_settings *settings);

// One object, on a line of its own.
void print_json_row(FILE *out, const result_row *row);

// The rows, and then the count of each verdict and of each mistake.
void print_class_table(FILE *out, const result_row *rows, size_t count, bool has_colour);

#endif
