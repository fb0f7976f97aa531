// All that the judge has found out about a program. This is all that a report knows of the judge.
#ifndef TESTER_JUDGE_FINDING_H
#define TESTER_JUDGE_FINDING_H

#include "tester/judge/trial.h"

// What further runs have shown. All zeros if they showed nothing clear.
typedef struct {
    const char *label;    // a few words, by which a class's mistakes are counted
    const char *sentence; // what the runs were, and how they came out
} diagnosis;

// The most of something that a run has used.
typedef struct {
    double amount;
    test_info step;
} peak_usage;

typedef struct {
    verdict verdict;

    // Of the runs that passed, up to the first that did not.
    size_t runs;
    size_t sanitizer_runs;
    size_t skipped_sanitizer_runs; // that were too much for the second build
    peak_usage seconds, memory;

    // Unless it has passed.
    trial failure;
    test_info step; // of the input that failed first
    bool repeats;   // on the same input
    enum { NOT_SHRUNK, SHRUNK, NEEDS_ITS_SIZE, SHRINKING_STOPPED } shrinking;
    verdict
        normal_build_verdict; // if the second build failed: the first one's verdict on that input
    diagnosis mistake;

    arena texts;
} judge_result;

static inline void judge_result_free(judge_result *self) {
    trial_free(&self->failure);
    arena_free(&self->texts);
}

#endif
