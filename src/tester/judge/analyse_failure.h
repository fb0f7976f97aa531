// Analyses a failure: checks that it repeats, shrinks its input, and tries to name the mistake.
#ifndef TESTER_JUDGE_ANALYSE_FAILURE_H
#define TESTER_JUDGE_ANALYSE_FAILURE_H

#include "tester/judge/judge_result.h"
#include "tester/judge/shrink.h"

// Updates a result of find_failure() whose verdict is neither PASSED nor NOT_JUDGED. If
// settings->seconds is 0, the input is not shrunk.
void analyse_failure(const judge_target *program, judge_result *result,
                     const shrink_settings *settings);

#endif
