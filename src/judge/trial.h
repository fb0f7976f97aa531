// One run of the program under test, and the verdict on it.
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "cases/batch.h"
#include "system/child.h"

typedef enum {
    PASSED,
    WRONG_ANSWER,
    MISSING_OUTPUT,
    EXTRA_OUTPUT,
    CRASH,
    TIME_OUT,
    MEMORY_LIMIT,
    FLOOD,
    NOT_JUDGED // we were interrupted, or it did not start
} verdict;

typedef struct {
    process_request request;
    game_rules rules;
    const char *out_of_memory; // what its runtime says when that holds it to the limit; or NULL
} suspect;

typedef struct {
    batch input;
    span text; // of the input

    verdict verdict;
    int write_error, start_error; // errnos
    size_t tokens;                // in the output
    size_t culprit;               // the first case without its right answer, or else input.cases
    span got;                     // the token in that answer's place; empty if there is none
    child_result *run;
} trial;

// With room as for batch_open(). NULL if memory runs out.
trial *trial_new(size_t cases, size_t values);

// Runs the program on self->input.
verdict trial_run(trial *self, const suspect *program);

// Makes its input cases `first` to `end` - 1 of another.
void trial_take_cases(trial *self, const batch *from, size_t first, size_t end);

// Did the program end by itself, rather than at a limit?
static inline bool ran_to_its_end(verdict found) {
    return found == PASSED || found == WRONG_ANSWER || found == MISSING_OUTPUT ||
           found == EXTRA_OUTPUT || found == CRASH;
}

// The token of the output that starts at or after *at, which moves past it.
span trial_next_token(const trial *self, size_t *at);

// In any letter case.
bool token_says(span token, bool yes);

#endif
