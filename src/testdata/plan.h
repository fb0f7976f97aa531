// The inputs that `stress` tries, from the smallest up. They are the package's secret tests too.
//
// The plan has stages, a stage has parts, and a part is one input or a few. Each part has a seed of
// its own, so that parts can be made side by side.
#ifndef TESTDATA_PLAN_H
#define TESTDATA_PLAN_H

#include "testdata/test_input.h"
#include "util/short_string.h"

enum { CAPPED_CASES = 100, USUAL_SEED = 1 };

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
    game_rules rules;
    uint64_t seed;
    caps most;
    bool has_hacks;
} plan;

typedef struct {
    size_t stage;     // from 0
    const char *name; // fit for a file's
    bool is_hack;
    phrase purpose;
} plan_step;

size_t plan_stages(const plan *self);
const char *plan_stage_name(size_t stage);
size_t plan_parts(const plan *self);

// The first that is one case of the largest size, unless there are caps.
size_t plan_first_largest_part(void);

// It is given an input to keep, and returns false to see no more.
typedef bool input_visitor(void *context, const plan_step *step, batch input);

void plan_follow_part(const plan *self, size_t part, input_visitor *visit, void *context);

// One input of short cases of many kinds, on which no two formulas are likely to agree.
batch plan_medley(const plan *self);

// The same, but within each case all values have as many digits.
batch plan_medley_of_even_width(const plan *self);

// A case of random values, which is lost if it can be: no shortcut then spares a program its work.
batch plan_random_case(const plan *self, size_t n);

#endif
