// Greedy shrinking: any edit that makes the input smaller, and keeps the verdict, is kept. A quick
// round takes a logarithmic number of runs, and only when it finds nothing does a thorough one try
// every place.
#include "tester/judge/shrink.h"

#include "lib/base/sort.h"
#include "testdata/steering/steering.h"

typedef struct {
    const suspect *program;
    const shrink_settings *settings;
    run_order order; // of the first failure
    trial *best;
    double seconds_left;
    shrink_outcome outcome;
} shrinker;

static size_t cases_left(const shrinker *self) {
    return batch_cases(&self->best->input);
}

static batch_case best_case(const shrinker *self, size_t index) {
    return batch_at(&self->best->input, index);
}

// ---- Trying a candidate

// Fewer cases count first, then fewer values, then a lower sum.
static bool is_smaller(const batch *a, const batch *b) {
    if (batch_cases(a) != batch_cases(b))
        return batch_cases(a) < batch_cases(b);
    if (batch_total(a) != batch_total(b))
        return batch_total(a) < batch_total(b);
    double saved = 0;
    for (size_t i = 0; i < batch_total(a); i++) {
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
static run_order order_for_shrinking(const shrinker *self) {
    const double margin = 1.1;
    run_order order = self->order;
    if (self->best->verdict == TIME_OUT)
        order.limits.seconds *= margin;
    else
        order.limits.seconds = MIN(order.limits.seconds, self->seconds_left);
    if (self->best->verdict == MEMORY_LIMIT)
        order.limits.memory = (uint64_t)((double)order.limits.memory * margin);
    return order;
}

// Takes a candidate over, and keeps it if it is smaller and fails alike. A time-out needs a run of
// full length.
static bool attempt(shrinker *self, batch candidate) {
    self->seconds_left -= seconds_for_a_value * (double)batch_total(&candidate);
    double needed = self->best->verdict == TIME_OUT ? cost_of(&self->best->run) : 0;
    bool is_worth_a_run = is_smaller(&candidate, &self->best->input);
    self->outcome.stopped |= is_worth_a_run && self->seconds_left <= needed;
    if (self->outcome.stopped || !is_worth_a_run) {
        batch_free(&candidate);
        return false;
    }
    if (self->settings->on_run)
        self->settings->on_run(self->settings->context, &self->best->input);
    trial tried = trial_run(self->program, candidate, order_for_shrinking(self));
    self->seconds_left -= seconds_for_a_start + cost_of(&tried.run);
    self->outcome.stopped |= tried.verdict == NOT_JUDGED;
    if (tried.verdict != self->best->verdict) {
        trial_free(&tried);
        return false;
    }
    tried.order = self->order;
    trial_replace(self->best, tried);
    self->outcome.gains++;
    return true;
}

// ---- Editing a case in ascending order, and putting its values back in their places

typedef struct {
    batch_case of;
    uint64_t *sorted;
    uint64_t *places; // in the low halves
    arena memory;
} sorted_case;

// A user's own input may be beyond the contest's limits.
static bool is_sortable(const shrinker *self, batch_case which) {
    for (size_t i = 0; i < which.n; i++)
        if (which.values[i] < 1 || which.values[i] > self->program->inputs.most.value)
            return false;
    return which.n > 0;
}

static sorted_case sort_case(batch_case which) {
    _Static_assert(CONTEST_MAX <= UINT32_MAX, "a value and its place share 64 bits");
    sorted_case made = {.of = which};
    made.sorted = arena_take(&made.memory, which.n * sizeof *made.sorted);
    made.places = arena_take(&made.memory, which.n * sizeof *made.places);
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
static bool attempt_edit(shrinker *self, batch candidate, size_t index) {
    if (attempt(self, batch_copy(&candidate))) {
        batch_free(&candidate);
        return true;
    }
    const plan *inputs = &self->program->inputs;
    batch_case edited = batch_at(&candidate, index);
    uint64_t wanted = case_grundy(best_case(self, index), inputs->rules);
    if (self->outcome.stopped || !is_sortable(self, edited) ||
        case_grundy(edited, inputs->rules) == wanted) {
        batch_free(&candidate);
        return false;
    }
    sorted_case steered = sort_case(edited);
    bool is_restored =
        steer_to_grundy(inputs->rules.game, steered.sorted, edited.n, inputs->most.value, wanted);
    put_back(&steered);
    if (is_restored)
        return attempt(self, candidate);
    batch_free(&candidate);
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
    batch candidate = batch_part(&self->best->input, 0, first);
    batch_add_cases(&candidate, &self->best->input, first + count, cases_left(self));
    return attempt(self, candidate);
}

static bool drop_values(shrinker *self, size_t index, size_t first, size_t count) {
    batch_case old = best_case(self, index);
    batch candidate = batch_part(&self->best->input, 0, index);
    uint64_t *values = batch_add(&candidate, old.n - count);
    memcpy(values, old.values, first * sizeof *values);
    memcpy(values + first, old.values + first + count, (old.n - count - first) * sizeof *values);
    batch_add_cases(&candidate, &self->best->input, index + 1, cases_left(self));
    return attempt_edit(self, candidate, index);
}

// To 1 or 2, by their parity.
static bool flatten_values(shrinker *self, size_t index, size_t first, size_t count) {
    batch candidate = batch_copy(&self->best->input);
    uint64_t *values = batch_at(&candidate, index).values;
    for (size_t i = first; i < first + count; i++)
        values[i] = MIN(values[i], 2 - values[i] % 2);
    return attempt_edit(self, candidate, index);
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
    batch candidate = batch_copy(&self->best->input);
    sorted_case edited = sort_case(batch_at(&candidate, index));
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
    return attempt_edit(self, candidate, index);
}

static bool halve_values(shrinker *self, size_t index) {
    batch candidate = batch_copy(&self->best->input);
    batch_case edited = batch_at(&candidate, index);
    for (size_t i = 0; i < edited.n; i++)
        edited.values[i] -= edited.values[i] / 2;
    return attempt_edit(self, candidate, index);
}

// Lowers one value by falling powers of two: alone, or with all that are as large.
static void lower_value(shrinker *self, size_t index, size_t which, bool alone) {
    for (uint64_t step = UINT64_C(1) << 63; step > 0 && !self->outcome.stopped; step /= 2) {
        uint64_t chosen = best_case(self, index).values[which];
        if (chosen <= step)
            continue;
        batch candidate = batch_copy(&self->best->input);
        batch_case edited = batch_at(&candidate, index);
        for (size_t i = 0; i < edited.n; i++)
            if (alone ? i == which : edited.values[i] >= chosen)
                edited.values[i] -= step;
        attempt_edit(self, candidate, index);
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
    return attempt(self, batch_part(&self->best->input, first, end));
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
    size_t culprit = MIN(self->best->answers.culprit, cases_left(self) - 1);
    if (!keep_cases(self, culprit, culprit + 1) && culprit > 0 &&
        !keep_cases(self, culprit - 1, culprit + 1))
        keep_cases(self, 0, culprit + 1);
    bisect_cases(self);
    sweep(self, (range_edit){count_cases, drop_cases}, 0, thorough);
}

shrink_outcome shrink(const suspect *program, trial *failure, const shrink_settings *settings) {
    shrinker self = {program, settings, failure->order, failure, .seconds_left = settings->seconds};
    self.order.alone = false;
    // Its values are small already, and large ones take the most runs to shrink.
    if (settings->may_start_afresh)
        attempt(&self, plan_medley(&program->inputs));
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
