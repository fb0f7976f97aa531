// Finds the first input on which a program fails. Inputs run in parallel, but the failure that is
// found is the same as if they had run one at a time, in order.
#ifndef TESTER_JUDGE_FIND_FAILURE_H
#define TESTER_JUDGE_FIND_FAILURE_H

#include "tester/judge/judge_result.h"

// An input that the user has supplied.
typedef struct {
    const char *name; // becomes the test's name in the result, so it must outlive the result
    test_input input;
} user_input;

typedef struct {
    // If there are any user inputs, they are run in this order instead of the test plan.
    const user_input *user_inputs;
    size_t user_input_count;
    unsigned jobs; // how many inputs may run at the same time
    // Reports progress. Any thread may call it, just before running an input. It may be NULL.
    void (*on_input)(void *context, const test_info *test, bool uses_sanitizers);
    void *context;
} search_settings;

// The caller frees the result with judge_result_free().
judge_result find_failure(const judge_target *program, const search_settings *settings);

#endif
