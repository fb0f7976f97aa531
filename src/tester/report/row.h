// The reports for a coach and for a script: a row for each submission.
#ifndef TESTER_REPORT_MARKS_H
#define TESTER_REPORT_MARKS_H

#include "tester/report/report.h"

// What is kept of an exam, which is small. A text that does not apply is NULL.
typedef struct {
    const char *file;
    verdict verdict;
    size_t stage; // from 1; 0 unless it failed in one
    const char *mistake;
    const char *diagnosis; // the sentence behind that
    const char *reason;    // why it is not judged
    const char *partial;   // what its pass leaves untried
    const char *saved_in;
} mark;

mark mark_of(arena *memory, const tester_result *result, const tester_settings *settings);

// One object, on a line of its own.
void print_mark_as_json(FILE *to, const mark *row);

// And then how many got each verdict, and how many made each mistake.
void print_marks(FILE *to, const mark *rows, size_t count, bool has_colour);

#endif
