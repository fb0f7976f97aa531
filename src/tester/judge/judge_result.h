// Everything that the judge has found out about a program. Reports are written from this record.
#ifndef TESTER_JUDGE_JUDGE_RESULT_H
#define TESTER_JUDGE_JUDGE_RESULT_H

#include "tester/judge/trial.h"

// The mistake that extra runs of a failing program have shown. Both strings are NULL if the runs
// showed no clear cause.
typedef struct {
    const char *label;    // a few words, used to group and count the mistakes of a class
    const char *sentence; // tells the user which runs were made, and what they showed
} diagnosis;

// The highest CPU time or memory use of any run, and the test on which it occurred.
typedef struct {
    double amount; // seconds or bytes
    test_info test;
} peak_usage;

typedef enum {
    NOT_SHRUNK,
    SHRUNK,
    NEEDS_LARGE_INPUT, // not shrunk, because only a large input makes the program time out
    SHRINKING_STOPPED  // shrinking ran out of time or was interrupted
} shrink_status;

typedef struct {
    verdict verdict;

    // These cover the runs before the first failure.
    size_t passed_runs;            // inputs that the normal build passed
    size_t sanitizer_runs;         // inputs that the sanitizer build ran within its limits
    size_t skipped_sanitizer_runs; // inputs that the sanitizer build lacked time or memory for
    peak_usage peak_seconds, peak_memory; // of the normal build

    // These are set only if the verdict is not PASSED.
    trial failure;
    test_info failed_test; // the test that failed first, before any shrinking
    bool has_answered;     // the program passed a test, or printed YES or NO on the failed test
    bool is_repeatable;    // the program failed again when it was rerun on the same input
    shrink_status shrink_status;
    // If `failure` is a run of the sanitizer build, this is the normal build's verdict on the same
    // input.
    verdict normal_build_verdict;
    diagnosis mistake;

    arena memory; // owns the strings of the diagnosis
} judge_result;

static inline void judge_result_free(judge_result *self) {
    trial_free(&self->failure);
    arena_free(&self->memory);
}

#endif
