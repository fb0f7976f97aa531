// Joins the tester's parts: the toolchain makes a command, the runner runs it, and the judge
// decides what to run. Several threads may each hold an exam with the same settings.
#ifndef TESTER_TESTER_H
#define TESTER_TESTER_H

#include "tester/judge/analyse_failure.h"
#include "tester/judge/find_failure.h"
#include "tester/toolchain/build.h"

enum { USUAL_SHRINK_SECONDS = 5, USUAL_BUILD_SECONDS = 60 };

typedef struct {
    plan inputs;
    run_limits limits;
    const batch *only_input; // in place of the plan; or NULL
    double shrink_seconds;   // 0 for no shrinking
    double build_seconds;

    runner *runner;
    unsigned jobs; // of the runner's, for this one exam
    // Is told what is going on, by any thread. May be NULL.
    void (*show_progress)(const char *status);
} exam_settings;

typedef struct {
    enum { A_SOURCE, A_PROGRAM, A_COMMAND } kind;
    word_list command; // as the user gave it: for a source, just its name
} candidate;

typedef struct {
    candidate of;
    const language *in; // NULL unless it is a source that we can build
    verdict verdict;
    const char *reason; // why it is not judged; or the limit that its compiler passed; or NULL
    span log;           // what the tools had to say of that, or of a compile error

    built_program plain, checked;
    finding findings;
    const char *shortfall; // what this system cannot give of a judge's limits, or NULL
    arena memory;
} exam_result;

exam_result examine(candidate of, const exam_settings *settings);
void exam_result_free(exam_result *self);

static inline const char *name_of(const exam_result *self) {
    return self->of.command.words[0];
}

// Did it fail on some input?
static inline bool has_failure(const exam_result *self) {
    return self->verdict != PASSED && self->verdict < COMPILE_ERROR;
}

#endif
