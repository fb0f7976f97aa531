// Finds out why a program timed out, by timing it on inputs that differ in one property: the order
// of the values, the values themselves, the size of a case, or the number of cases.
#include "tester/judge/diagnose.h"

#include "testdata/random.h"

enum {
    MIN_CASES_TO_BLAME_THEIR_COUNT =
        64,                    // with fewer cases, their number is not considered as the cause
    MIN_LARGE_CASE_SIZE = 512, // likewise for the size of a case, and the order of its values
    MAX_SMALL_VALUE = 100,
    SIZE_RATIO = 4 // between the two input sizes whose times are compared
};

// When the size grows by SIZE_RATIO, linear time grows 4 times and quadratic time 16 times. These
// ranges around 4 and 16 allow for noise in the timings.
static const double min_linear_growth = 2;
static const double max_linear_growth = 7;
static const double min_quadratic_growth = 9;
static const double max_quadratic_growth = 36;

// These are fractions of the time limit.
static const double fast_fraction = 0.5;         // a shorter run counts as fast
static const double long_enough_fraction = 0.2;  // measure_growth() stops after a longer run
static const double measurable_fraction = 0.005; // a shorter run is too short to compare

typedef struct {
    arena *memory;
    const judge_target *program;
    const test_input *slow_input; // the input that timed out
} experiment;

typedef struct {
    bool finished; // the program printed an answer for every case, right or wrong
    double seconds;
} timing;

// Frees the input.
static timing time_input(const experiment *self, test_input input) {
    trial timed = trial_run(self->program, input, default_run_options(self->program, false));
    timing result = {.finished = timed.verdict == PASSED || timed.verdict == WRONG_ANSWER,
                     .seconds = timed.run.seconds};
    trial_free(&timed);
    return result;
}

static bool is_fast(const experiment *self, timing run) {
    return run.finished && run.seconds < fast_fraction * self->program->limits.seconds;
}

// Returns whether `run` took at most half as long as the slow input takes. The slow input was
// stopped at the time limit, so it may have to be rerun with a higher limit.
static bool is_much_faster_than_slow_input(const experiment *self, timing run) {
    if (!run.finished)
        return false;
    if (is_fast(self, run))
        return true;
    run_options options = default_run_options(self->program, false);
    options.limits.seconds = run.seconds / fast_fraction;
    return run_for_verdict(self->program, test_input_copy(self->slow_input), options) == TIME_OUT;
}

// ---- Measuring how the time grows with the size of the input

typedef test_input input_maker(const experiment *self, size_t size);

static test_input make_first_cases(const experiment *self, size_t count) {
    return test_input_slice(self->slow_input, 0, count);
}

static test_input make_random_case(const experiment *self, size_t n) {
    return plan_random_case(&self->program->plan, n);
}

// The times on two inputs whose sizes differ by SIZE_RATIO. It is zeroed if nothing was measured.
typedef struct {
    size_t larger_size;
    double smaller_seconds, larger_seconds;
    double ratio; // of the two times, after the program's start-up time is subtracted from both
} growth;

// Doubles the size, up to `max_size`, until a run takes long enough to give a reliable time.
static growth measure_growth(const experiment *self, input_maker *make_input, size_t max_size) {
    enum { MAX_DOUBLINGS = 10 };
    double time_limit = self->program->limits.seconds;
    double start_up_seconds = time_input(self, make_input(self, 1)).seconds;

    growth result = {0};
    double quarter_size_seconds = 0;
    double half_size_seconds = 0;
    for (size_t size = MAX(max_size >> MAX_DOUBLINGS, 2); size <= max_size; size *= 2) {
        timing run = time_input(self, make_input(self, size));
        if (!run.finished)
            break;
        double smaller_work = quarter_size_seconds - start_up_seconds;
        double larger_work = run.seconds - start_up_seconds;
        if (smaller_work >= measurable_fraction * time_limit)
            result = (growth){size, quarter_size_seconds, run.seconds, larger_work / smaller_work};
        if (result.larger_size > 0 && larger_work > long_enough_fraction * time_limit)
            break;
        quarter_size_seconds = half_size_seconds;
        half_size_seconds = run.seconds;
    }
    return result;
}

// For example: "64 cases take 0.13 s, and 256 take 0.51 s".
static const char *describe_growth(const experiment *self, growth measured, const char *noun) {
    return arena_printf(self->memory, "%s take %.2f s, and %s take %.2f s",
                        format_count(measured.larger_size / SIZE_RATIO, noun).text,
                        measured.smaller_seconds, format_with_commas(measured.larger_size).text,
                        measured.larger_seconds);
}

// ---- The experiments

// Detects a fixed cost for each case, such as clearing an array of the maximum size.
static diagnosis diagnose_case_count(const experiment *self) {
    if (case_count(self->slow_input) < MIN_CASES_TO_BLAME_THEIR_COUNT)
        return (diagnosis){0};
    test_input merged = {0};
    size_t total_size = value_count(self->slow_input);
    uint64_t *merged_values = test_input_add_case(&merged, total_size);
    memcpy(merged_values, self->slow_input->values.values, total_size * sizeof *merged_values);
    timing merged_run = time_input(self, merged);
    if (!is_fast(self, merged_run))
        return (diagnosis){0};
    growth measured = measure_growth(self, make_first_cases, case_count(self->slow_input));
    if (measured.ratio < min_linear_growth)
        return (diagnosis){0};
    const char *sentence =
        arena_printf(self->memory,
                     "The time grows with the number of cases: %s. All the values together in "
                     "one case take %.2f s.",
                     describe_growth(self, measured, "case"), merged_run.seconds);
    return (diagnosis){"slow for each case", sentence};
}

// Detects work that grows with the values, such as a loop from 1 to the largest value.
static diagnosis diagnose_large_values(const experiment *self) {
    test_input lowered = test_input_copy(self->slow_input);
    bool has_changed = false;
    for (size_t i = 0; i < value_count(&lowered); i++) {
        uint64_t *value = &lowered.values.values[i];
        if (*value > MAX_SMALL_VALUE) {
            *value = 1 + *value % MAX_SMALL_VALUE;
            has_changed = true;
        }
    }
    if (!has_changed) {
        test_input_free(&lowered);
        return (diagnosis){0};
    }
    timing lowered_run = time_input(self, lowered);
    if (!is_fast(self, lowered_run))
        return (diagnosis){0};
    const char *sentence = arena_printf(
        self->memory,
        "Large values make the program slow. With values up to %d, the same cases take %.2f s.",
        MAX_SMALL_VALUE, lowered_run.seconds);
    return (diagnosis){"slow on large values", sentence};
}

// Detects a program that is fast on random values but slow on this input. Shuffling tells two
// causes apart: a sort is slow on a certain order, and a hash table on a certain set of keys.
static diagnosis diagnose_worst_case_input(const experiment *self) {
    test_input random_input = {0};
    test_input shuffled = test_input_copy(self->slow_input);
    rng random = {self->program->plan.seed};
    for (size_t i = 0; i < case_count(&shuffled); i++) {
        test_case array = case_at(&shuffled, i);
        shuffle(&random, array.values, array.n);
        test_input random_case = make_random_case(self, MAX(array.n, 1));
        test_input_add_cases(&random_input, &random_case, 0, 1);
        test_input_free(&random_case);
    }
    timing random_run = time_input(self, random_input);
    if (!is_much_faster_than_slow_input(self, random_run)) {
        test_input_free(&shuffled);
        return (diagnosis){0};
    }
    const char *first_sentence = arena_printf(
        self->memory, "The same number of random values takes only %.2f s.", random_run.seconds);
    timing shuffled_run = time_input(self, shuffled);
    if (!is_much_faster_than_slow_input(self, shuffled_run))
        return (diagnosis){"slow on certain values",
                           arena_printf(self->memory,
                                        "%s The values of this input are slow even when shuffled.",
                                        first_sentence)};
    return (diagnosis){"slow on a certain order",
                       arena_printf(self->memory,
                                    "%s The values of this input take %.2f s when shuffled.",
                                    first_sentence, shuffled_run.seconds)};
}

// Detects a program that is too slow on any large case, and estimates its time complexity.
static diagnosis diagnose_complexity(const experiment *self) {
    size_t total_size = value_count(self->slow_input);
    if (is_fast(self, time_input(self, make_random_case(self, total_size))))
        return (diagnosis){0};
    growth measured = measure_growth(self, make_random_case, total_size);
    if (measured.ratio < min_linear_growth)
        return (diagnosis){0};
    const char *rate = "about as n";
    if (measured.ratio > max_quadratic_growth)
        rate = "faster than n^2";
    else if (measured.ratio >= min_quadratic_growth)
        rate = "about as n^2";
    else if (measured.ratio > max_linear_growth)
        rate = "faster than n";
    return (diagnosis){arena_printf(self->memory, "time grows %s", rate),
                       arena_printf(self->memory, "The time grows %s: %s.", rate,
                                    describe_growth(self, measured, "random value"))};
}

static size_t largest_case_index(const test_input *input) {
    size_t largest = 0;
    for (size_t i = 1; i < case_count(input); i++)
        if (case_at(input, i).n > case_at(input, largest).n)
            largest = i;
    return largest;
}

static void reduce_to_case_if_slow(const judge_target *program, trial *failure, size_t case_index) {
    test_input single_case = test_input_slice(&failure->input, case_index, case_index + 1);
    trial reduced = trial_run(program, single_case, default_run_options(program, false));
    if (reduced.verdict == TIME_OUT)
        trial_replace(failure, reduced);
    else
        trial_free(&reduced);
}

slowness_diagnosis diagnose_slowness(arena *memory, const judge_target *program, trial *failure) {
    if (case_count(&failure->input) == 0)
        return (slowness_diagnosis){0};
    size_t largest = largest_case_index(&failure->input);
    bool has_large_case = case_at(&failure->input, largest).n >= MIN_LARGE_CASE_SIZE;
    if (has_large_case && case_count(&failure->input) > 1)
        reduce_to_case_if_slow(program, failure, largest);

    experiment self = {memory, program, &failure->input};
    diagnosis cause = {0};
    if (has_large_case)
        cause = diagnose_worst_case_input(&self);
    if (has_large_case && !cause.label)
        cause = diagnose_complexity(&self);
    if (!cause.label)
        cause = diagnose_case_count(&self);
    if (cause.label)
        return (slowness_diagnosis){cause, .needs_large_input = true};
    if (!has_large_case)
        cause = diagnose_large_values(&self);
    return (slowness_diagnosis){cause, .needs_large_input = false};
}
