// What the tester is asked to do, and what it found. This header is all that a report knows of the
// rest of the tester.
#ifndef TESTER_RESULT_H
#define TESTER_RESULT_H

#include "tester/judge/find_failure.h"
#include "tester/submission.h"

typedef struct {
    test_plan plan;
    user_input *user_inputs; // if there are any, they replace the plan
    size_t user_input_count;
    run_limits limits;
    double shrink_seconds; // 0 turns shrinking off
    double build_seconds;
    unsigned jobs; // how many runs of one submission may go at once

    // These two are optional. Any thread may call them.
    void (*show_progress)(const char *status);
    void (*show_command)(const char *description); // once for each distinct command
} tester_settings;

// What became of the sanitizer build. All zeros if the language has none.
typedef struct {
    bool applies_to_language;      // the language is C or C++
    bool has_sanitizers;           // AddressSanitizer and UBSan
    bool has_library_checks;       // the debug mode of the C++ library
    const char *error;             // why the build failed, or NULL
    const char *why_no_sanitizers; // NULL unless a cause other than the toolchain is known
} sanitizer_summary;

// The details of a COMPILE_ERROR. Each is NULL if it is unknown or does not apply.
typedef struct {
    const char *first_error;       // one line of the log
    const char *compiler;          // its name and version
    const char *standards_tried;   // such as "C++17, C++23"
    const char *compiler_variable; // the environment variable that selects it, such as "CXX"
} compile_error_summary;

typedef struct {
    span message;         // the cause in one line; empty if no cause was found
    span lines;           // the cause and the user's own stack frames; empty if no cause was found
    const char *location; // such as "F.cpp:14", if a sanitizer named one; otherwise NULL
} crash_summary;

typedef struct {
    submission submission;
    verdict verdict;

    const char *reason; // for NOT_JUDGED
    span log; // for NOT_JUDGED and COMPILE_ERROR: the output of the compiler or the runtime
    compile_error_summary compile_error;

    span warnings;          // the compiler's warnings that point to a bug
    string_list files_read; // the source and its headers, if the compiler lists them
    sanitizer_summary sanitizers;

    judge_result tests;
    crash_summary crash;       // of tests.failure
    const char *limit_warning; // says which limit this system cannot enforce, or is NULL

    arena memory; // owns the strings above
} tester_result;

void tester_result_free(tester_result *self);

// Copies `log`, and formats the reason.
PRINTF_LIKE(3, 4) void set_not_judged(tester_result *self, span log, const char *format, ...);

// True if the submission ran and failed. tests.failure then holds the input.
static inline bool has_failing_input(const tester_result *self) {
    return self->verdict != PASSED && self->verdict != COMPILE_ERROR && self->verdict != NOT_JUDGED;
}

#endif
