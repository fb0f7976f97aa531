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
    VERDICTS
} verdict;

// How to run it.
typedef struct {
    run_limits limits;
    bool is_checked;     // the second build, which looks for undefined behaviour
    bool names_frames;   // in a sanitizer's report, which takes far longer than a small run does
    bool alone;          // with no other run beside it
    bool has_input_file; // its folder has the input too, under the names that people use
    recall recalled;
} run_order;

typedef struct {
    // Several threads may call this at once.
    run_record (*run)(void *context, span input, const run_order *order);
    // Whether there is a second build. It may wait until that is made. NULL if there never is.
    bool (*has_checks)(void *context);
    void *context;

    plan inputs;
    run_limits limits;
} suspect;

// The limits of a judge.
run_limits usual_limits(double seconds, uint64_t memory);

// With the suspect's own limits or, for the second build, with more.
run_order usual_order(const suspect *program, bool is_checked);

// How an output compares with the answers.
typedef struct {
    size_t tokens;
    size_t culprit; // the first case without its right answer, or else the number of cases
    span got;       // the token in that answer's place; empty if there is none
} comparison;

comparison compare_output(span output, const batch *input, game_rules rules);
bool is_all_right(comparison answers, const batch *input);

// It owns its input and its run. All zeros is none.
typedef struct {
    batch input;
    run_order order; // with the limits that it really had
    run_record run;
    comparison answers;
    verdict verdict;
} trial;

// It takes the input over.
trial trial_run(const suspect *program, batch input, run_order order);
void trial_free(trial *self);

// Frees a trial, and puts another in its place.
void trial_replace(trial *self, trial other);

// The verdict of a trial that is not kept.
verdict verdict_on(const suspect *program, batch input, run_order order);

static inline bool is_past_a_limit(verdict given) {
    return given == TIME_OUT || given == MEMORY_LIMIT || given == OUTPUT_FLOOD;
}

// Takes the next word from an output. It is empty at the end.
span take_token(span *rest);

// In any letter case.
bool token_says(span token, bool yes);

static inline bool is_an_answer(span token) {
    return token_says(token, true) || token_says(token, false);
}

#endif
