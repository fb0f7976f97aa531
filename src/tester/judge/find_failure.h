// The search for the first input that a program fails. Runs go side by side, but what is found is
// what one run at a time would find.
#ifndef TESTER_JUDGE_FIND_FAILURE_H
#define TESTER_JUDGE_FIND_FAILURE_H

#include "tester/judge/finding.h"

typedef struct {
    const test_input *only_input; // in place of the plan; or NULL
    unsigned jobs;
    // Is told of each input before it is tried, by any thread. May be NULL.
    void (*on_input)(void *context, const test_info *step, bool uses_sanitizers);
    void *context;
} search_settings;

judge_result find_failure(const judge_target *program, const search_settings *settings);

#endif
