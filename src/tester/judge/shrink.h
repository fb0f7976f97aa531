// Looks for a smaller input on which the program fails with the same verdict.
#ifndef TESTER_JUDGE_SHRINK_H
#define TESTER_JUDGE_SHRINK_H

#include "tester/judge/trial.h"

typedef struct {
    // The time budget. It counts CPU time and sleep but not waiting for a CPU, so a busy machine
    // shrinks as far as an idle one.
    double seconds;
    // Allows starting from plan_short_cases() instead, if that input gets the same verdict.
    bool may_try_other_inputs;
    // Reports progress before each run. It may be NULL.
    void (*on_run)(void *context, const test_input *smallest);
    void *context;
} shrink_settings;

typedef struct {
    size_t reductions; // how many times a smaller failing input was found
    bool stopped;      // the time budget ran out, or a run was cancelled or did not start
} shrink_outcome;

// Replaces `failure` with the trial on the smallest failing input that is found.
shrink_outcome shrink(const judge_target *program, trial *failure, const shrink_settings *settings);

#endif
