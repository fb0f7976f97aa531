// Joins the tester's parts: the toolchain makes a command, the runner runs it, and the judge
// decides what to run. Several threads may each hold an exam with the same settings.
#ifndef TESTER_TESTER_H
#define TESTER_TESTER_H

#include "tester/judge/analyse_failure.h"
#include "tester/judge/find_failure.h"
#include "tester/runner/runner.h"
#include "tester/toolchain/build.h"

enum { DEFAULT_SHRINK_SECONDS = 5, DEFAULT_BUILD_SECONDS = 60 };

typedef struct {
    test_plan inputs;
    run_limits limits;
    const test_input *only_input; // in place of the plan; or NULL
    double shrink_seconds;        // 0 for no shrinking
    double build_seconds;

    runner *runner;
    unsigned jobs; // of the runner's, for this one exam
    // Is told what is going on, by any thread. May be NULL.
    void (*show_progress)(const char *status);
} tester_settings;

typedef struct {
    enum { A_SOURCE, A_PROGRAM, A_COMMAND } kind;
    string_list command; // as the user gave it: for a source, just its name
} submission;

typedef struct {
    submission of;
    const language *in; // NULL unless it is a source that we can build
    verdict verdict;
    const char *reason; // why it is not judged; or the limit that its compiler passed; or NULL
    span log;           // what the tools had to say of that, or of a compile error

    built_program plain, checked;
    judge_result findings;
    const char *limit_warning; // what this system cannot give of a judge's limits, or NULL
    arena memory;
} tester_result;

tester_result test_submission(submission of, const tester_settings *settings);
void tester_result_free(tester_result *self);

static inline const char *name_of(const tester_result *self) {
    return self->of.command.items[0];
}

// Did it fail on some input?
static inline bool has_failure(const tester_result *self) {
    return self->verdict != PASSED && self->verdict < COMPILE_ERROR;
}

// NOLINTBEGIN(readability-redundant-declaration)
void supervise_if_asked(int argc, char **argv);
bool is_source_code(const char *path);
// NOLINTEND(readability-redundant-declaration)

#endif
