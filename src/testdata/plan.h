// The test plan: the inputs that `stress` runs, from the smallest to the largest. The same inputs
// are the secret tests of the problem package.
//
// The plan is a list of stages, such as "tiny arrays of large values". A stage is divided into
// parts, and a part generates one or more tests. Each part has its own random seed, so parts can be
// generated in parallel.
#ifndef TESTDATA_PLAN_H
#define TESTDATA_PLAN_H

#include "testdata/test_input.h"
#include "util/short_string.h"

enum { DEFAULT_SEED = 1 };

// Caps are limits below the contest's, for testing a brute-force solution. With either cap, an
// input also has far fewer cases.
typedef struct {
    size_t size;    // the maximum number of values in a case
    uint64_t value; // the maximum value
} input_caps;

#define NO_CAPS ((input_caps){CONTEST_MAX_TOTAL_SIZE, CONTEST_MAX_VALUE})

static inline bool is_capped(input_caps caps) {
    return caps.size < CONTEST_MAX_TOTAL_SIZE || caps.value < CONTEST_MAX_VALUE;
}

typedef struct {
    game_rules rules;
    uint64_t seed;
    input_caps caps;
    bool has_hacks; // whether the last stage, the hacks, is included
} test_plan;

// Describes one test, for reports and for the problem package.
typedef struct {
    size_t stage;     // counted from 0
    const char *name; // in the plan's tests, this is safe to use in a file name
    bool is_hack;
    short_string purpose; // for the user; it has no final full stop
} test_info;

size_t plan_stage_count(const test_plan *self);
const char *plan_stage_name(size_t stage);
size_t plan_part_count(const test_plan *self);

// Returns the first part whose input is a single case of the maximum size.
size_t plan_first_max_size_part(void);

// Receives one test, and takes ownership of its input. Returns false to skip the rest of the part.
typedef bool input_visitor(void *context, const test_info *test, test_input input);

// Generates the tests of one part, and passes them to `visit` in order.
void plan_generate_part(const test_plan *self, size_t part, input_visitor *visit, void *context);

// ---- Extra inputs, for diagnosing a failure. They are not tests of the plan.

// Returns 100 short and varied cases. Two different formulas are unlikely to agree on all of them.
test_input plan_short_cases(const test_plan *self);

// Like plan_short_cases(), but all the values of a case have the same number of digits.
test_input plan_short_cases_with_equal_digit_counts(const test_plan *self);

// Returns one case of n random values. Its answer is NO if possible, because a program can take a
// shortcut to some YES answers, which would spoil a timing.
test_input plan_random_case(const test_plan *self, size_t n);

#endif
