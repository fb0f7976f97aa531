// What is done with a failure: it is repeated, diagnosed and shrunk.
#ifndef JUDGE_STUDY_H
#define JUDGE_STUDY_H

#include "judge/hunt.h"

typedef struct {
    bool repeats; // on the same input
    enum { SHRUNK, NOT_SHRUNK, NEEDS_ITS_SIZE, SHRINKING_STOPPED } shrinking;
    phrase diagnosis;    // what further runs have shown, or ""
    bool blames_a_shape; // they showed that this kind of input is what is slow
    verdict ordinary;    // if the checked program failed: the other build's verdict on that input
} study;

// Afterwards found->latest is the smallest failure.
study study_failure(hunt *found, double shrink_seconds,
                    void (*on_shrinking)(const batch *smallest));

#endif
