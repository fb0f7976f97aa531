#include "judge/slowness.h"

#include "cases/generate.h"

#include <stdio.h>
#include <string.h>

enum {
    MANY_CASES = 64,
    LARGE_CASE = 512,
    SMALL_VALUE = 100,
    // Growth is judged between two sizes this far apart, where n and n^2 differ by 4 against 16.
    GROWTH_STEP = 4,
    LEAST_QUADRATIC_GROWTH = 9,
    MOST_QUADRATIC_GROWTH = 36,
    LEAST_LINEAR_GROWTH = 2,
    MOST_LINEAR_GROWTH = 7
};

// As shares of the time limit. A run is fast if it takes less than the first. Growth is measured
// until a run takes more than the second, and needs a smaller run that takes the third.
static const double fast = 0.5;
static const double long_enough = 0.2;
static const double measurable = 0.005;

typedef struct {
    bool finished;
    double seconds;
} timing;

static timing time_spare(hunt *found) {
    verdict given = trial_run(found->spare, &found->program);
    return (timing){given == PASSED || given == WRONG_ANSWER, found->spare->run->seconds};
}

static bool is_fast(const hunt *found, timing run) {
    return run.finished && run.seconds < fast * found->program.request.seconds;
}

// Does the failing input take at least twice as long as another did? Its run was stopped at the
// limit, which may not be enough to tell.
static bool is_far_slower(hunt *found, timing other) {
    if (!other.finished || is_fast(found, other))
        return other.finished;
    suspect patient = found->program;
    patient.request.seconds = other.seconds / fast;
    return hunt_run_again(found, &patient) == TIME_OUT;
}

static phrase in_seconds(double seconds) {
    phrase words;
    snprintf(words.text, sizeof words.text, "%.2f s", seconds);
    return words;
}

// ---- Inputs to compare with, which all go into the spare trial

static void take_first_cases(hunt *found, size_t count) {
    trial_take_cases(found->spare, &found->latest->input, 0, count);
}

// A lost position, so that no shortcut spares the program its work.
static void take_random_case(hunt *found, size_t n) {
    case_request request = {found->program.rules, SHAPE_UNIFORM, n, found->most.value,
                            .aim = AIM_NO};
    if (why_impossible(&request))
        request.aim = AIM_YES;
    rng random = {found->seed};
    found->spare->input.cases = 0;
    generate_case(&request, &random, batch_add(&found->spare->input, n));
}

static uint64_t *take_all_values_as_one_case(hunt *found) {
    const batch *from = &found->latest->input;
    found->spare->input.cases = 0;
    uint64_t *values = batch_add(&found->spare->input, batch_total(from));
    memcpy(values, from->values, batch_total(from) * sizeof *values);
    return values;
}

// ---- Growth

typedef struct {
    bool measured;
    size_t size; // the larger of the two
    double smaller_seconds, seconds;
    double factor; // between them, less the time that it takes to start
} growth;

// Doubles the size, up to `most`, until a run takes long enough to time well.
static growth measure_growth(hunt *found, void (*take)(hunt *, size_t), size_t most) {
    double limit = found->program.request.seconds;
    take(found, 1);
    double start_up = time_spare(found).seconds;

    growth best = {.measured = false};
    double quarter = 0;
    double half = 0;
    for (size_t size = MAX(most >> 10, 2); size <= most; size *= 2) {
        take(found, size);
        timing run = time_spare(found);
        if (!run.finished)
            break;
        if (quarter - start_up >= measurable * limit)
            best = (growth){true, size, quarter, run.seconds,
                            (run.seconds - start_up) / (quarter - start_up)};
        if (best.measured && run.seconds - start_up > long_enough * limit)
            break;
        quarter = half;
        half = run.seconds;
    }
    return best;
}

static phrase growth_in_words(growth found, const char *noun) {
    return joined(counted(found.size / GROWTH_STEP, noun).text, " take ",
                  in_seconds(found.smaller_seconds).text, ", and ", grouped(found.size).text,
                  " take ", in_seconds(found.seconds).text);
}

// ---- The experiments. Each gives "" unless its runs show what it looks for.

static phrase blame_the_number_of_cases(hunt *found) {
    size_t cases = found->latest->input.cases;
    if (cases < MANY_CASES)
        return (phrase){""};
    take_all_values_as_one_case(found);
    timing together = time_spare(found);
    if (!is_fast(found, together))
        return (phrase){""};
    growth by_cases = measure_growth(found, take_first_cases, cases);
    if (!by_cases.measured || by_cases.factor < LEAST_LINEAR_GROWTH)
        return (phrase){""};
    return joined("The time grows with the number of cases: ",
                  growth_in_words(by_cases, "case").text, ". All the values as one case take ",
                  in_seconds(together.seconds).text, ". Is a large array cleared for each case?");
}

static phrase blame_large_values(hunt *found) {
    take_first_cases(found, found->latest->input.cases);
    batch *input = &found->spare->input;
    bool has_changed = false;
    for (size_t i = 0; i < batch_total(input); i++) {
        if (input->values[i] > SMALL_VALUE) {
            input->values[i] = 1 + input->values[i] % SMALL_VALUE;
            has_changed = true;
        }
    }
    if (!has_changed)
        return (phrase){""};
    timing small = time_spare(found);
    if (!is_fast(found, small))
        return (phrase){""};
    return joined("Large values are what is slow: with values up to ", number(SMALL_VALUE).text,
                  ", the same cases take ", in_seconds(small.seconds).text, ".");
}

// Sorting is hurt by an order, and a hash table by a set of keys.
static phrase blame_the_shape(hunt *found, timing on_random) {
    size_t n = batch_total(&found->latest->input);
    rng random = {found->seed};
    shuffle(&random, take_all_values_as_one_case(found), n);
    timing shuffled = time_spare(found);
    phrase opening = joined("Only this input is slow: ", grouped(n).text, " random values take ",
                            in_seconds(on_random.seconds).text, ". ");
    if (is_far_slower(found, shuffled))
        return joined(opening.text, "Its own values take ", in_seconds(shuffled.seconds).text,
                      " once they are shuffled, so their order does the harm.");
    return joined(
        opening.text,
        "Its own values are slow even when shuffled, as with keys that collide or repeat.");
}

static phrase blame_the_size(hunt *found) {
    growth by_n = measure_growth(found, take_random_case, batch_total(&found->latest->input));
    const char *how = NULL;
    if (by_n.factor > MOST_QUADRATIC_GROWTH)
        how = "faster than n^2";
    else if (by_n.factor >= LEAST_QUADRATIC_GROWTH)
        how = "about as n^2";
    else if (by_n.factor > MOST_LINEAR_GROWTH)
        how = "faster than n";
    else if (by_n.factor >= LEAST_LINEAR_GROWTH)
        how = "about as n, so each value costs too much";
    if (!by_n.measured || !how)
        return (phrase){""};
    return joined("The time grows ", how, ": ", growth_in_words(by_n, "random value").text, ".");
}

static size_t largest_case(const batch *input) {
    size_t largest = 0;
    for (size_t index = 1; index < input->cases; index++)
        if (batch_size(input, index) > batch_size(input, largest))
            largest = index;
    return largest;
}

static void keep_case_if_slow_alone(hunt *found, size_t index) {
    trial_take_cases(found->spare, &found->latest->input, index, index + 1);
    if (trial_run(found->spare, &found->program) == TIME_OUT)
        hunt_exchange_trials(found);
}

slowness diagnose_slowness(hunt *found) {
    slowness cause = {.words = {""}};
    if (found->latest->input.cases == 0)
        return cause;
    size_t largest = largest_case(&found->latest->input);
    size_t n = batch_size(&found->latest->input, largest);
    if (n >= LARGE_CASE && found->latest->input.cases > 1)
        keep_case_if_slow_alone(found, largest);

    if (n >= LARGE_CASE) {
        take_random_case(found, batch_total(&found->latest->input));
        timing on_random = time_spare(found);
        cause.blames_a_shape = found->latest->input.cases == 1 && is_far_slower(found, on_random);
        if (cause.blames_a_shape)
            cause.words = blame_the_shape(found, on_random);
        else if (!is_fast(found, on_random))
            cause.words = blame_the_size(found);
    }
    if (!*cause.words.text)
        cause.words = blame_the_number_of_cases(found);
    cause.needs_its_size = *cause.words.text != '\0';
    if (!*cause.words.text && n < LARGE_CASE)
        cause.words = blame_large_values(found);
    return cause;
}
