// Finds out what a program's time depends on, by timing it on inputs that differ in one thing.
#include "tester/judge/diagnose.h"

#include "testdata/random.h"

enum { MANY_CASES = 64, LARGE_CASE = 512, SMALL_VALUE = 100, GROWTH_STEP = 4 };

// Growth is judged between two sizes GROWTH_STEP apart, where n and n^2 differ by 4 against 16.
static const double least_linear_growth = 2;
static const double most_linear_growth = 7;
static const double least_quadratic_growth = 9;
static const double most_quadratic_growth = 36;

// As shares of the time limit. A run is fast if it takes less than the first. Growth is measured
// until a run takes more than the second, and needs a smaller run that takes the third.
static const double fast = 0.5;
static const double long_enough = 0.2;
static const double measurable = 0.005;

typedef struct {
    arena *texts;
    const judge_target *program;
    const test_input *slow; // the input that has timed out
} inquiry;

typedef struct {
    bool finished;
    double seconds;
} timing;

// It takes the input over.
static timing time_on(const inquiry *self, test_input input) {
    trial timed = trial_run(self->program, input, default_run_options(self->program, false));
    timing made = {timed.verdict == PASSED || timed.verdict == WRONG_ANSWER, timed.run.seconds};
    trial_free(&timed);
    return made;
}

static bool is_fast(const inquiry *self, timing run) {
    return run.finished && run.seconds < fast * self->program->limits.seconds;
}

// Does the slow input take at least twice as long as another did? Its run was stopped at the limit,
// which may not be enough to tell.
static bool is_far_slower(const inquiry *self, timing other) {
    if (!other.finished || is_fast(self, other))
        return other.finished;
    run_options patient = default_run_options(self->program, false);
    patient.limits.seconds = other.seconds / fast;
    return verdict_on(self->program, test_input_copy(self->slow), patient) == TIME_OUT;
}

// ---- Growth

static test_input first_cases(const inquiry *self, size_t count) {
    return test_input_slice(self->slow, 0, count);
}

static test_input random_case(const inquiry *self, size_t n) {
    return plan_random_case(&self->program->inputs, n);
}

typedef struct {
    size_t size; // the larger of the two; 0 if nothing could be measured
    double smaller_seconds, seconds;
    double factor; // between them, less the time that it takes to start
} growth;

// Doubles the size, up to `most`, until a run takes long enough to time well.
static growth measure_growth(const inquiry *self, test_input (*input_of)(const inquiry *, size_t),
                             size_t most) {
    enum { MOST_DOUBLINGS = 10 };
    double limit = self->program->limits.seconds;
    double start_up = time_on(self, input_of(self, 1)).seconds;

    growth best = {0};
    double quarter = 0;
    double half = 0;
    for (size_t size = MAX(most >> MOST_DOUBLINGS, 2); size <= most; size *= 2) {
        timing run = time_on(self, input_of(self, size));
        if (!run.finished)
            break;
        if (quarter - start_up >= measurable * limit)
            best = (growth){size, quarter, run.seconds,
                            (run.seconds - start_up) / (quarter - start_up)};
        if (best.size > 0 && run.seconds - start_up > long_enough * limit)
            break;
        quarter = half;
        half = run.seconds;
    }
    return best;
}

static const char *growth_in_words(const inquiry *self, growth measured, const char *noun) {
    return arena_printf(self->texts, "%s take %.2f s, and %s take %.2f s",
                        format_count(measured.size / GROWTH_STEP, noun).text,
                        measured.smaller_seconds, format_with_commas(measured.size).text,
                        measured.seconds);
}

// ---- The experiments

static diagnosis blame_the_number_of_cases(const inquiry *self) {
    if (case_count(self->slow) < MANY_CASES)
        return (diagnosis){0};
    test_input as_one = {0};
    size_t total = value_count(self->slow);
    memcpy(test_input_add_case(&as_one, total), self->slow->values.values,
           total * sizeof(uint64_t));
    timing together = time_on(self, as_one);
    if (!is_fast(self, together))
        return (diagnosis){0};
    growth by_cases = measure_growth(self, first_cases, case_count(self->slow));
    if (by_cases.factor < least_linear_growth)
        return (diagnosis){0};
    return (diagnosis){
        "slow for each case",
        arena_printf(self->texts,
                     "The time grows with the number of cases: %s. All the values as "
                     "one case take %.2f s.",
                     growth_in_words(self, by_cases, "case"), together.seconds)};
}

static diagnosis blame_large_values(const inquiry *self) {
    test_input lowered = test_input_copy(self->slow);
    bool has_changed = false;
    for (size_t i = 0; i < value_count(&lowered); i++) {
        uint64_t *value = &lowered.values.values[i];
        if (*value > SMALL_VALUE) {
            *value = 1 + *value % SMALL_VALUE;
            has_changed = true;
        }
    }
    if (!has_changed) {
        test_input_free(&lowered);
        return (diagnosis){0};
    }
    timing small = time_on(self, lowered);
    if (!is_fast(self, small))
        return (diagnosis){0};
    return (diagnosis){
        "slow on large values",
        arena_printf(
            self->texts,
            "Large values are what is slow: with values up to %d, the same cases take %.2f s.",
            SMALL_VALUE, small.seconds)};
}

// Sorting is hurt by an order, and a hash table by a set of keys.
static diagnosis blame_the_shape(const inquiry *self) {
    test_input random = {0};
    test_input shuffled = test_input_copy(self->slow);
    rng dice = {self->program->inputs.seed};
    for (size_t i = 0; i < case_count(&shuffled); i++) {
        test_case each = case_at(&shuffled, i);
        shuffle(&dice, each.values, each.n);
        test_input like_it = random_case(self, MAX(each.n, 1));
        test_input_add_cases(&random, &like_it, 0, 1);
        test_input_free(&like_it);
    }
    timing on_random = time_on(self, random);
    if (!is_far_slower(self, on_random)) {
        test_input_free(&shuffled);
        return (diagnosis){0};
    }
    const char *opening =
        arena_printf(self->texts, "As many random values take only %.2f s.", on_random.seconds);
    timing on_shuffled = time_on(self, shuffled);
    if (!is_far_slower(self, on_shuffled))
        return (diagnosis){
            "slow on certain values",
            arena_printf(self->texts, "%s These are slow even when shuffled.", opening)};
    return (diagnosis){"slow on a certain order",
                       arena_printf(self->texts, "%s These take %.2f s once they are shuffled.",
                                    opening, on_shuffled.seconds)};
}

static diagnosis blame_the_size(const inquiry *self) {
    size_t total = value_count(self->slow);
    if (is_fast(self, time_on(self, random_case(self, total))))
        return (diagnosis){0};
    growth by_n = measure_growth(self, random_case, total);
    if (by_n.factor < least_linear_growth)
        return (diagnosis){0};
    const char *how = "about as n";
    if (by_n.factor > most_quadratic_growth)
        how = "faster than n^2";
    else if (by_n.factor >= least_quadratic_growth)
        how = "about as n^2";
    else if (by_n.factor > most_linear_growth)
        how = "faster than n";
    return (diagnosis){arena_printf(self->texts, "time grows %s", how),
                       arena_printf(self->texts, "The time grows %s: %s.", how,
                                    growth_in_words(self, by_n, "random value"))};
}

static size_t largest_case(const test_input *input) {
    size_t largest = 0;
    for (size_t index = 1; index < case_count(input); index++)
        if (case_at(input, index).n > case_at(input, largest).n)
            largest = index;
    return largest;
}

static void keep_case_if_slow_alone(const judge_target *program, trial *failure, size_t index) {
    test_input one = test_input_slice(&failure->input, index, index + 1);
    trial exclusive = trial_run(program, one, default_run_options(program, false));
    if (exclusive.verdict == TIME_OUT)
        trial_replace(failure, exclusive);
    else
        trial_free(&exclusive);
}

slowness diagnose_slowness(arena *texts, const judge_target *program, trial *failure) {
    if (case_count(&failure->input) == 0)
        return (slowness){0};
    size_t largest = largest_case(&failure->input);
    bool has_a_large_case = case_at(&failure->input, largest).n >= LARGE_CASE;
    if (has_a_large_case && case_count(&failure->input) > 1)
        keep_case_if_slow_alone(program, failure, largest);

    inquiry self = {texts, program, &failure->input};
    diagnosis cause = {0};
    if (has_a_large_case)
        cause = blame_the_shape(&self);
    if (has_a_large_case && !cause.label)
        cause = blame_the_size(&self);
    if (!cause.label)
        cause = blame_the_number_of_cases(&self);
    if (cause.label || has_a_large_case)
        return (slowness){cause, .needs_its_size = cause.label != NULL};
    return (slowness){blame_large_values(&self), .needs_its_size = false};
}
