// A result reduced to one row, for the table of a class or for a script.
#ifndef TESTER_REPORT_ROW_H
#define TESTER_REPORT_ROW_H

#include "tester/result.h"

#include <stdio.h>

// The fields are named after the JSON keys. A string that does not apply is NULL.
typedef struct result_row {
    const char *student; // NULL unless the row belongs to a class
    const char *file;
    verdict verdict;
    bool is_no_program; // as for a result; it has no JSON key
    // One line: why the program failed or was not judged, or which checks a pass did not include.
    // Never NULL.
    const char *cause;
    size_t stage;          // the stage of the plan that failed, from 1; otherwise 0
    const char *mistake;   // a short label, by which the mistakes of a class are counted
    const char *diagnosis; // the evidence for that label, as a sentence
    const char *reason;    // for NOT_JUDGED
    const char *partial;   // for PASSED: what was not tested
    const char *saved_in;  // the file that holds the failing input

    // In a class.
    size_t student_path_length;     // `file` starts with the path of the student's folder or file
    const struct result_row *files; // a row for each source that was tested
    size_t file_count;
} result_row;

// The row's strings are copied into `memory`, so the result may be freed.
result_row make_result_row(arena *memory, const tester_result *result,
                           const tester_settings *settings);

// Makes the row that of a student, whose sources have these rows. The array is not copied.
void add_student_files(arena *memory, result_row *row, const result_row *files, size_t count);

// The row's file, relative to the student's folder. Empty if the file is the student itself.
static inline const char *path_within_student(const result_row *row) {
    const char *rest = row->file + row->student_path_length;
    return *rest ? rest + strlen("/") : rest;
}

// One object, on a line of its own.
void print_json_row(FILE *out, const result_row *row);

// RFC 4180 with a UTF-8 byte-order mark and a header. No cell can act as a spreadsheet formula.
void print_csv(FILE *out, const result_row *rows, size_t count);

// One line that says how the settings restrict the tests of a whole class. Nothing if they do not.
void print_class_restrictions(FILE *out, const tester_settings *settings);

// The rows of a class, and then the count of each verdict and of each mistake.
void print_class_table(FILE *out, const result_row *rows, size_t count, bool has_colour);

#endif
