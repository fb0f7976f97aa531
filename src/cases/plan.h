// The inputs that `stress` tries, from the smallest up. They are the package's secret tests too.
#ifndef CASES_PLAN_H
#define CASES_PLAN_H

#include "cases/batch.h"

enum { PLAN_STAGES = 8, CAPPED_CASES = 100, USUAL_SEED = 1 };

// Caps are for a brute force, so under either one a file has at most CAPPED_CASES cases.
typedef struct {
    size_t size; // of a case
    uint64_t value;
} caps;

#define NO_CAPS ((caps){CONTEST_VALUES, CONTEST_MAX})

static inline bool is_capped(caps most) {
    return most.size < CONTEST_VALUES || most.value < CONTEST_MAX;
}

typedef struct {
    size_t stage;
    const char *name; // fit for a file's
    phrase purpose;
} plan_step;

typedef struct {
    game_rules rules;
    uint64_t seed;
    caps most;
    batch *input; // where each input is built
    // Is shown each input in turn, and returns false to see no more.
    bool (*visit)(void *context, const plan_step *step);
    void *context;
} plan;

const char *plan_stage_name(size_t stage);

// The shapes of the last stage.
phrase plan_hacks_in_words(void);

// False if the visitor stopped it, and then `input` is the one that it saw last.
bool plan_follow(const plan *self);

// One input of small cases of many kinds, on which no two formulas are likely to agree.
void plan_medley(const plan *self);

#endif
