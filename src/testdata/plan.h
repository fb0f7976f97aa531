// The inputs that `stress` tries, from the smallest up. They are the package's secret tests too.
//
// The plan has stages, a stage has parts, and a part is one input or a few. Each part has a seed of
// its own, so that parts can be made side by side.
#ifndef TESTDATA_PLAN_H
#define TESTDATA_PLAN_H

#include "testdata/test_input.h"
#include "util/short_string.h"

enum { CAPPED_CASES = 100, DEFAULT_SEED = 1 };

// Caps are for a brute force, so under either one a file has at most CAPPED_CASES cases.
typedef struct {
    size_t size; // of a case
    uint64_t value;
} input_caps;

#define NO_CAPS ((input_caps){CONTEST_MAX_TOTAL_SIZE, CONTEST_MAX_VALUE})

static inline bool is_capped(input_caps most) {
    return most.size < CONTEST_MAX_TOTAL_SIZE || most.value < CONTEST_MAX_VALUE;
}

typedef struct {
    game_rules rules;
    uint64_t seed;
    input_caps most;
    bool has_hacks;
} test_plan;

typedef struct {
    size_t stage;     // from 0
    const char *name; // fit for a file's
    bool is_hack;
    short_string purpose;
} test_info;

size_t plan_stage_count(const test_plan *self);
const char *plan_stage_name(size_t stage);
size_t plan_part_count(const test_plan *self);

// The first that is one case of the largest size, unless there are caps.
size_t plan_first_largest_part(void);

// It is given an input to keep, and returns false to see no more.
typedef bool input_visitor(void *context, const test_info *step, test_input input);

void plan_generate_part(const test_plan *self, size_t part, input_visitor *visit, void *context);

// One input of short cases of many kinds, on which no two formulas are likely to agree.
test_input plan_mixed_cases(const test_plan *self);

// The same, but within each case all values have as many digits.
test_input plan_mixed_cases_of_equal_width(const test_plan *self);

// A case of random values, which is lost if it can be: no shortcut then spares a program its work.
test_input plan_random_case(const test_plan *self, size_t n);

#endif
