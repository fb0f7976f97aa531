// What is done with a failure: it is repeated, diagnosed and shrunk.
#ifndef JUDGE_STUDY_H
#define JUDGE_STUDY_H

#include "judge/finding.h"
#include "judge/shrink.h"

// For the finding of a hunt, whose verdict is a failure. With no seconds, nothing is shrunk.
void study_failure(const suspect *program, finding *findings, const shrink_settings *shrinking);

#endif
