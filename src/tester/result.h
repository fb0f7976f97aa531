// What the tester is asked to do, and what it found. This header is all that a report knows of the
// rest of the tester.
#ifndef TESTER_RESULT_H
#define TESTER_RESULT_H

#include "tester/judge/find_failure.h"
#include "tester/submission.h"
#include "tester/toolchain/build.h"

typedef struct {
    test_plan plan;
    user_input *user_inputs; // if there are any, they replace the plan
    size_t user_input_count;
    run_limits limits;
    double shrink_seconds; // 0 turns shrinking off
    double build_seconds;
    unsigned jobs;                         // how many runs of one submission may go at once
    const struct confinement *confinement; // NULL outside a class

    // These two are optional. Any thread may call them.
    void (*show_progress)(const char *status);
    void (*show_command)(const char *description); // once for each distinct command
} tester_settings;

typedef struct {
    span message;         // the cause in one line; empty if no cause was found
    span lines;           // the cause and the user's own stack frames; empty if no cause was found
    const char *location; // such as "F.cpp:14", if a sanitizer named one; otherwise NULL
    bool is_abort;        // the sanitizer found no error, but caught a call of abort()
} crash_summary;

typedef struct {
    submission submission;
    verdict verdict;

    const char *reason; // for NOT_JUDGED
    span log;           // for NOT_JUDGED: the output of the compiler or the runtime

    // These are all zeros unless the submission is a source.
    const language *language;
    built_program normal;
    built_program sanitized; // also all zeros if the tests did not need it

    judge_result tests;
    crash_summary crash;       // of tests.failure
    const char *limit_warning; // says which limit this system cannot enforce, or is NULL
    string_list notes;         // phrases about a student's other files, which may explain a failure

    // These own the strings above. The sanitizer build has its own, because another thread makes
    // it.
    arena memory;
    arena sanitized_memory;
} tester_result;

void tester_result_free(tester_result *self);

// Copies `log`, and formats the reason.
PRINTF_LIKE(3, 4) void set_not_judged(tester_result *self, span log, const char *format, ...);

static inline bool language_has_sanitizers(const tester_result *self) {
    return self->language && self->language->build_with_sanitizers;
}

// Whether the source failed as a helper module would: it has no entry point, or it does nothing.
bool is_no_program(const tester_result *self);

// True if the submission ran and failed. tests.failure then holds the input.
static inline bool has_failing_input(const tester_result *self) {
    return self->verdict != PASSED && self->verdict != COMPILE_ERROR && self->verdict != NOT_JUDGED;
}

#endif
