// The search for an input that a program fails.
#ifndef JUDGE_HUNT_H
#define JUDGE_HUNT_H

#include "cases/plan.h"
#include "judge/mistakes.h"
#include "judge/trial.h"

typedef struct {
    size_t runs, cases, values;
} stage_count;

// The most of something that a run has used.
typedef struct {
    double amount;
    size_t run; // from 1
    plan_step step;
} peak_use;

// The second build of a source, which looks for undefined behaviour. It takes long to make, so it
// is made only once it is needed.
typedef struct {
    // Fills in the command and its sign of life, or returns false. NULL if there is no such build.
    bool (*make)(void *context, process_request *request);
    void *context;

    enum { CHECKS_NOT_MADE, CHECKS_READY, CHECKS_IMPOSSIBLE } state;
    suspect program;
    size_t runs;
    size_t left_out;  // inputs on which it reached no verdict
    size_t too_large; // if not 0, it ran out of time or memory on so many values
    bool had_the_largest;
} checked_build;

typedef struct {
    suspect program;
    checked_build checks;
    trial *latest, *spare; // after a failure, `latest` is that one
    uint64_t seed;
    caps most;
    void (*on_stage)(size_t stage);

    size_t runs;
    plan_step step; // of the latest input
    stage_count passed[PLAN_STAGES];
    peak_use seconds, memory;
    mistake_set mistakes; // that give every output so far
    bool failed_checked;  // the failure is the checked program's
} hunt;

// These try every input of the plan, or else just latest->input. They return the first verdict that
// is not PASSED.
verdict hunt_by_plan(hunt *self);
verdict hunt_on_input(hunt *self);

// Runs a program on the latest input again, in the spare trial.
verdict hunt_run_again(hunt *self, const suspect *program);

void hunt_exchange_trials(hunt *self);

#endif
