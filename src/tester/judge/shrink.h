// Looks for a smaller input on which the program fails in the same way.
#ifndef TESTER_JUDGE_SHRINK_H
#define TESTER_JUDGE_SHRINK_H

#include "tester/judge/trial.h"

typedef struct {
    double seconds;            // of work and sleep: waiting for a CPU is free, as on a busy machine
    bool may_try_other_inputs; // from a medley of short cases, if that fails alike
    void (*on_run)(void *context, const test_input *smallest); // may be NULL
    void *context;
} shrink_settings;

typedef struct {
    size_t gains;
    bool stopped; // for lack of time, or because a run was abandoned
} shrink_outcome;

// It replaces the failure with each smaller one.
shrink_outcome shrink(const judge_target *program, trial *failure, const shrink_settings *settings);

#endif
