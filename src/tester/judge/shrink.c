// Greedy shrinking: any edit that makes the input smaller, and keeps the verdict, is kept. A quick
// round takes a logarithmic number of runs, and only when it finds nothing does a thorough one try
// every place.
#include "tester/judge/shrink.h"

#include "lib/base/sort.h"
#include "testdata/steering/steering.h"

typedef struct {
    const judge_target *program;
    const shrink_settings *settings;
    run_options options; // of the first failure
    trial *best;
    double seconds_left;
    shrink_outcome outcome;
} shrinker;

static size_t cases_left(const shrinker *self) {
    return case_count(&self->best->input);
}

static test_case best_case(const shrinker *self, size_t index) {
    return case_at(&self->best->input, index);
}

// ---- Trying a candidate

// Fewer cases count first, then fewer values, then a lower sum.
static bool is_smaller(const test_input *a, const test_input *b) {
    if (case_count(a) != case_count(b))
        return case_count(a) < case_count(b);
    if (value_count(a) != value_count(b))
        return value_count(a) < value_count(b);
    double saved = 0;
    for (size_t i = 0; i < value_count(a); i++) {
        uint64_t now = a->values.values[i];
        uint64_t before = b->values.values[i];
        saved += now < before ? (double)(before - now) : -(double)(now - before);
    }
    return saved > 0;
}

// About what our own work takes: starting a process, and copying, sorting and writing each value.
static const double seconds_for_a_start = 0.002;
static const double seconds_for_a_value = 1e-7;

// An input that barely passes a limit might not do so again, so it must pass it by a margin.
static run_options order_for_shrinking(const shrinker *self) {
    const double margin = 1.1;
    run_options options = self->options;
    if (self->best->verdict == TIME_OUT)
        options.limits.seconds *= margin;
    else
        options.limits.seconds = MIN(options.limits.seconds, self->seconds_left);
    if (self->best->verdict == MEMORY_LIMIT)
        options.limits.memory = (uint64_t)((double)options.limits.memory * margin);
    return options;
}

// Takes a candidate over, and keeps it if it is smaller and fails alike. A time-out needs a run of
// full length.
static bool attempt(shrinker *self, test_input submission) {
    self->seconds_left -= seconds_for_a_value * (double)value_count(&submission);
    double needed = self->best->verdict == TIME_OUT ? run_duration(&self->best->run) : 0;
    bool is_worth_a_run = is_smaller(&submission, &self->best->input);
    self->outcome.stopped |= is_worth_a_run && self->seconds_left <= needed;
    if (self->outcome.stopped || !is_worth_a_run) {
        test_input_free(&submission);
        return false;
    }
    if (self->settings->on_run)
        self->settings->on_run(self->settings->context, &self->best->input);
    trial tried = trial_run(self->program, submission, order_for_shrinking(self));
    self->seconds_left -= seconds_for_a_start + run_duration(&tried.run);
    self->outcome.stopped |= tried.verdict == NOT_JUDGED;
    if (tried.verdict != self->best->verdict) {
        trial_free(&tried);
        return false;
    }
    tried.options = self->options;
    trial_replace(self->best, tried);
    self->outcome.gains++;
    return true;
}

// ---- Editing a case in ascending order, and putting its values back in their places

typedef struct {
    test_case of;
    uint64_t *sorted;
    uint64_t *places; // in the low halves
    arena memory;
} sorted_case;

// A user's own input may be beyond the contest's limits.
static bool is_sortable(const shrinker *self, test_case which) {
    for (size_t i = 0; i < which.n; i++)
        if (which.values[i] < 1 || which.values[i] > self->program->inputs.most.value)
            return false;
    return which.n > 0;
}

static sorted_case sort_case(test_case which) {
    _Static_assert(CONTEST_MAX_VALUE <= UINT32_MAX, "a value and its place share 64 bits");
    sorted_case made = {.of = which};
    made.sorted = arena_alloc(&made.memory, which.n * sizeof *made.sorted);
    made.places = arena_alloc(&made.memory, which.n * sizeof *made.places);
    for (size_t i = 0; i < which.n; i++)
        made.places[i] = which.values[i] << 32 | i;
    enig_sort(made.places, which.n);
    for (size_t i = 0; i < which.n; i++)
        made.sorted[i] = made.places[i] >> 32;
    return made;
}

static void put_back(sorted_case *self) {
    for (size_t i = 0; i < self->of.n; i++)
        self->of.values[(uint32_t)self->places[i]] = self->sorted[i];
    arena_free(&self->memory);
}

// An edit scrambles the Grundy value, on which many faults hang, so try it with that restored too.
static bool attempt_edit(shrinker *self, test_input submission, size_t index) {
    if (attempt(self, test_input_copy(&submission))) {
        test_input_free(&submission);
        return true;
    }
    const test_plan *inputs = &self->program->inputs;
    test_case edited = case_at(&submission, index);
    uint64_t wanted = case_grundy(best_case(self, index), inputs->rules);
    if (self->outcome.stopped || !is_sortable(self, edited) ||
        case_grundy(edited, inputs->rules) == wanted) {
        test_input_free(&submission);
        return false;
    }
    sorted_case steered = sort_case(edited);
    bool is_restored =
        steer_to_grundy(inputs->rules.game, steered.sorted, edited.n, inputs->most.value, wanted);
    put_back(&steered);
    if (is_restored)
        return attempt(self, submission);
    test_input_free(&submission);
    return false;
}

// ---- Edits to a range: of the cases, or of the values of case `index`

typedef struct {
    size_t (*length)(const shrinker *self, size_t index);
    bool (*attempt)(shrinker *self, size_t index, size_t first, size_t count);
} range_edit;

static size_t count_cases(const shrinker *self, size_t index) {
    (void)index;
    return cases_left(self);
}

static size_t count_values(const shrinker *self, size_t index) {
    return best_case(self, index).n;
}

static bool drop_cases(shrinker *self, size_t index, size_t first, size_t count) {
    (void)index;
    test_input submission = test_input_slice(&self->best->input, 0, first);
    test_input_add_cases(&submission, &self->best->input, first + count, cases_left(self));
    return attempt(self, submission);
}

static bool drop_values(shrinker *self, size_t index, size_t first, size_t count) {
    test_case old = best_case(self, index);
    test_input submission = test_input_slice(&self->best->input, 0, index);
    uint64_t *values = test_input_add_case(&submission, old.n - count);
    memcpy(values, old.values, first * sizeof *values);
    memcpy(values + first, old.values + first + count, (old.n - count - first) * sizeof *values);
    test_input_add_cases(&submission, &self->best->input, index + 1, cases_left(self));
    return attempt_edit(self, submission, index);
}

// To 1 or 2, by their parity.
static bool flatten_values(shrinker *self, size_t index, size_t first, size_t count) {
    test_input submission = test_input_copy(&self->best->input);
    uint64_t *values = case_at(&submission, index).values;
    for (size_t i = first; i < first + count; i++)
        values[i] = MIN(values[i], 2 - values[i] % 2);
    return attempt_edit(self, submission, index);
}

// Tries an edit on ranges of halving length, from the end: on all of them, or on the outermost two.
static void sweep(shrinker *self, range_edit edit, size_t index, bool thorough) {
    size_t longest = (size_t)1 << bit_length(edit.length(self, index) / 2) >> 1;
    for (size_t count = longest; count > 0; count /= 2) {
        size_t end = edit.length(self, index);
        while (end >= count && count < edit.length(self, index) && !self->outcome.stopped) {
            bool kept = edit.attempt(self, index, end - count, count);
            end -= count;
            if (!kept && !thorough)
                end = MIN(end, count);
        }
    }
}

// ---- Edits to a whole case

// Narrows every gap to `most` or one less, with its parity, which keeps the rows' xor.
static bool narrow_gaps(shrinker *self, size_t index, uint64_t most) {
    if (!is_sortable(self, best_case(self, index)))
        return false;
    test_input submission = test_input_copy(&self->best->input);
    sorted_case edited = sort_case(case_at(&submission, index));
    uint64_t old = 0;
    uint64_t narrowed = 0;
    for (size_t i = 0; i < edited.of.n; i++) {
        uint64_t gap = edited.sorted[i] - old;
        old = edited.sorted[i];
        narrowed += gap <= most ? gap : most - (gap ^ most) % 2;
        if (narrowed == 0)
            narrowed = MIN(old, 2);
        edited.sorted[i] = narrowed;
    }
    put_back(&edited);
    return attempt_edit(self, submission, index);
}

static bool halve_values(shrinker *self, size_t index) {
    test_input submission = test_input_copy(&self->best->input);
    test_case edited = case_at(&submission, index);
    for (size_t i = 0; i < edited.n; i++)
        edited.values[i] -= edited.values[i] / 2;
    return attempt_edit(self, submission, index);
}

// Lowers one value by falling powers of two: alone, or with all that are as large.
static void lower_value(shrinker *self, size_t index, size_t which, bool exclusive) {
    for (uint64_t step = UINT64_C(1) << 63; step > 0 && !self->outcome.stopped; step /= 2) {
        uint64_t chosen = best_case(self, index).values[which];
        if (chosen <= step)
            continue;
        test_input submission = test_input_copy(&self->best->input);
        test_case edited = case_at(&submission, index);
        for (size_t i = 0; i < edited.n; i++)
            if (exclusive ? i == which : edited.values[i] >= chosen)
                edited.values[i] -= step;
        attempt_edit(self, submission, index);
    }
}

static void shrink_case(shrinker *self, size_t index, bool thorough) {
    sweep(self, (range_edit){count_values, drop_values}, index, thorough);
    if (!narrow_gaps(self, index, 1))
        narrow_gaps(self, index, 2);
    while (halve_values(self, index))
        continue;
    sweep(self, (range_edit){count_values, flatten_values}, index, thorough);
    for (size_t i = 0; thorough && i < best_case(self, index).n; i++) {
        lower_value(self, index, i, false);
        lower_value(self, index, i, true);
    }
}

// ---- Fewer cases

static bool keep_cases(shrinker *self, size_t first, size_t end) {
    return attempt(self, test_input_slice(&self->best->input, first, end));
}

// Keeps whichever half of the cases fails, for as long as one does.
static void bisect_cases(shrinker *self) {
    for (size_t cases = cases_left(self); cases > 1; cases = cases_left(self))
        if (!keep_cases(self, 0, cases / 2) && !keep_cases(self, cases / 2, cases))
            return;
}

// The first case that went wrong is the likeliest cause: alone, or after the case before it. A
// crash loses the answers that were still in a buffer, and then only a search can find the case.
static void shrink_cases(shrinker *self, bool thorough) {
    size_t first_wrong_case = MIN(self->best->answers.first_wrong_case, cases_left(self) - 1);
    if (!keep_cases(self, first_wrong_case, first_wrong_case + 1) && first_wrong_case > 0 &&
        !keep_cases(self, first_wrong_case - 1, first_wrong_case + 1))
        keep_cases(self, 0, first_wrong_case + 1);
    bisect_cases(self);
    sweep(self, (range_edit){count_cases, drop_cases}, 0, thorough);
}

shrink_outcome shrink(const judge_target *program, trial *failure,
                      const shrink_settings *settings) {
    shrinker self = {program, settings, failure->options, failure,
                     .seconds_left = settings->seconds};
    self.options.exclusive = false;
    // Its values are small already, and large ones take the most runs to shrink.
    if (settings->may_try_other_inputs)
        attempt(&self, plan_mixed_cases(&program->inputs));
    bool thorough = false;
    while (!self.outcome.stopped && cases_left(&self) > 0) {
        size_t gains = self.outcome.gains;
        shrink_cases(&self, thorough);
        for (size_t i = 0; i < cases_left(&self) && !self.outcome.stopped; i++)
            shrink_case(&self, i, thorough);
        bool has_gained = self.outcome.gains > gains;
        if (thorough && !has_gained)
            break;
        thorough = !has_gained;
    }
    return self.outcome;
}
