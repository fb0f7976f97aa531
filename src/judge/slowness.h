// Finds out what a program's time depends on, by timing it on inputs that differ in one thing.
#ifndef JUDGE_SLOWNESS_H
#define JUDGE_SLOWNESS_H

#include "judge/hunt.h"

typedef struct {
    phrase words; // "" if the runs showed nothing clear
    bool blames_a_shape;
    bool needs_its_size; // so that shrinking would only use up its time
} slowness;

// found->latest has run out of CPU time. If its largest case does so alone, it becomes that.
slowness diagnose_slowness(hunt *found);

#endif
