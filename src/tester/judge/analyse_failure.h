// What is done with a failure: it is repeated, diagnosed and shrunk.
#ifndef TESTER_JUDGE_ANALYSE_FAILURE_H
#define TESTER_JUDGE_ANALYSE_FAILURE_H

#include "tester/judge/finding.h"
#include "tester/judge/shrink.h"

// For the finding of a hunt, whose verdict is a failure. With no seconds, nothing is shrunk.
void analyse_failure(const judge_target *program, judge_result *findings,
                     const shrink_settings *shrinking);

#endif
