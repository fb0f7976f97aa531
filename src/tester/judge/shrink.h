// Looks for a smaller input on which the program fails in the same way.
#ifndef TESTER_JUDGE_SHRINK_H
#define TESTER_JUDGE_SHRINK_H

#include "tester/judge/trial.h"

typedef struct {
    double seconds;        // of work and sleep: waiting for a CPU is free, as on a busy machine
    bool may_start_afresh; // from a medley of short cases, if that fails alike
    void (*on_run)(void *context, const batch *smallest); // may be NULL
    void *context;
} shrink_settings;

typedef struct {
    size_t gains;
    bool stopped; // for lack of time, or because a run was abandoned
} shrink_outcome;

// It replaces the failure with each smaller one.
shrink_outcome shrink(const suspect *program, trial *failure, const shrink_settings *settings);

#endif
