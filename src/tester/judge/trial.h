// One run of the program under test, and the verdict on it. The judge starts no process and reads
// no clock: it is given a function from an input to a run.
#ifndef TESTER_JUDGE_TRIAL_H
#define TESTER_JUDGE_TRIAL_H

#include "testdata/plan.h"
#include "tester/runner/run.h"

// From the best to the worst.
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

typedef struct {
    // Several threads may call this at once.
    run_result (*run)(void *context, span input, const run_options *options);
    // Whether there is a second build. It may wait until that is made. NULL if there never is.
    bool (*has_sanitizer_build)(void *context);
    void *context;

    test_plan inputs;
    run_limits limits;
} judge_target;

// The limits of a judge.
run_limits default_limits(double seconds, uint64_t memory);

// With the suspect's own limits or, for the second build, with more.
run_options default_run_options(const judge_target *program, bool uses_sanitizers);

// How an output compares with the answers.
typedef struct {
    size_t tokens;
    size_t first_wrong_case; // the first case without its right answer, or else the number of cases
    span got;                // the token in that answer's place; empty if there is none
} comparison;

comparison compare_output(span output, const test_input *input, game_rules rules);
bool is_all_right(comparison answers, const test_input *input);

// It owns its input and its run. All zeros is none.
typedef struct {
    test_input input;
    run_options options; // with the limits that it really had
    run_result run;
    comparison answers;
    verdict verdict;
} trial;

// It takes the input over.
trial trial_run(const judge_target *program, test_input input, run_options options);
void trial_free(trial *self);

// Frees a trial, and puts another in its place.
void trial_replace(trial *self, trial other);

// The verdict of a trial that is not kept.
verdict verdict_on(const judge_target *program, test_input input, run_options options);

static inline bool is_limit_verdict(verdict given) {
    return given == TIME_OUT || given == MEMORY_LIMIT || given == OUTPUT_FLOOD;
}

// Takes the next word from an output. It is empty at the end.
span next_token(span *rest);

// In any letter case.
bool token_says(span token, bool yes);

static inline bool is_an_answer(span token) {
    return token_says(token, true) || token_says(token, false);
}

#endif
