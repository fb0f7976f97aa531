// Looks for a smaller input on which the program fails in the same way.
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "judge/trial.h"

typedef struct {
    suspect program;
    trial *best, *spare; // `best` has failed; the two change places as it shrinks
    double seconds_left; // of work and sleep: waiting for a CPU is free, as on a busy machine
    uint64_t max;        // no value is raised past it; below 2^32
    void (*on_run)(const batch *best);

    size_t gains;
    bool stopped; // for lack of time, or by an interruption
} shrinker;

void shrink(shrinker *self);

#endif
