// A trial is one run of the program under test on one input, together with the verdict on that run.
//
// In comments, "the judge" is the code in this folder, and "a judge" is an online judge such as
// Codeforces. The judge starts no process and reads no clock. Its caller supplies a function that
// runs the program, so the unit tests can supply a fake program instead.
#ifndef TESTER_JUDGE_TRIAL_H
#define TESTER_JUDGE_TRIAL_H

#include "testdata/plan.h"
#include "tester/runner/run.h"

typedef enum {
    PASSED,
    WRONG_ANSWER,
    EXTRA_OUTPUT,
    MISSING_OUTPUT,
    CRASH,
    TIME_OUT,
    MEMORY_LIMIT,
    OUTPUT_FLOOD,
    COMPILE_ERROR,
    NOT_JUDGED,
    VERDICT_COUNT
} verdict;

static inline bool is_limit_verdict(verdict outcome) {
    return outcome == TIME_OUT || outcome == MEMORY_LIMIT || outcome == OUTPUT_FLOOD;
}

// The program under test, with the test plan and the limits that it is judged by.
typedef struct {
    // Runs the program once. Several threads may call this at the same time.
    run_result (*run)(void *context, span input, const run_options *options);
    // Waits until the sanitizer build has been compiled, and returns whether it can be run. The
    // pointer is NULL if the program can never have a sanitizer build.
    bool (*wait_for_sanitizer_build)(void *context);
    void *context; // passed to both functions

    test_plan plan;
    run_limits limits;
} judge_target;

// Returns the given time and memory limits, with the defaults for idle time, stack and output.
run_limits default_limits(double seconds, uint64_t memory);

// The normal build runs under the program's own limits. The sanitizer build gets higher ones.
run_options default_run_options(const judge_target *program, bool uses_sanitizers);

// ---- Checking an output

// Removes the next token from the front of `rest` and returns it. White space separates tokens. At
// the end of the text, the token is empty.
span next_token(span *rest);

// Returns whether the token is YES (if `is_yes`) or NO (if not), in any letter case.
bool token_matches_answer(span token, bool is_yes);

static inline bool is_yes_or_no(span token) {
    return token_matches_answer(token, true) || token_matches_answer(token, false);
}

// How a program's output compares with the expected answers.
typedef struct {
    size_t token_count;      // how many tokens the output has
    size_t first_wrong_case; // counted from 0; the number of cases if every answer is right
    span wrong_token;        // the token printed for that case; empty if there is none
} output_comparison;

output_comparison compare_output(span output, const test_input *input, game_rules rules);

// Returns whether the output has the right answer for every case, and nothing else.
bool all_answers_are_right(output_comparison answers, const test_input *input);

// ---- Trials

// A trial owns its input and its run. A zeroed trial is empty, and is safe to free.
typedef struct {
    test_input input;
    run_options options; // includes the limits that a report shows for this run
    run_result run;
    output_comparison answers;
    verdict verdict;
} trial;

// Runs the program on `input`. The trial takes ownership of the input.
trial trial_run(const judge_target *program, test_input input, run_options options);
void trial_free(trial *self);

// Frees `self`, and moves `replacement` into it.
void trial_replace(trial *self, trial replacement);

// Runs the program on `input`, frees the input, and returns only the verdict.
verdict run_for_verdict(const judge_target *program, test_input input, run_options options);

#endif
