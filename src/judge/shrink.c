// Greedy shrinking: any edit that makes the input smaller, and keeps the verdict, is kept. A quick
// round takes a logarithmic number of runs, and only when it finds nothing does a thorough one try
// every place.
#include "judge/shrink.h"

#include "base/compiler.h"

#include <string.h>

// Fewer cases count first, then fewer values, then a lower sum.
static bool is_smaller(const batch *a, const batch *b) {
    if (a->cases != b->cases)
        return a->cases < b->cases;
    if (batch_total(a) != batch_total(b))
        return batch_total(a) < batch_total(b);
    double saved = 0;
    for (size_t i = 0; i < batch_total(a); i++) {
        uint64_t now = a->values[i], before = b->values[i];
        saved += now < before ? (double)(before - now) : -(double)(now - before);
    }
    return saved > 0;
}

// About what our own work takes: starting a process, and copying, sorting and writing each value.
static const double seconds_for_a_start = 0.001;
static const double seconds_for_a_value = 1e-7;

static double cost_of(const child_result *run) {
    return seconds_for_a_start + run->seconds + run->slept;
}

// An input that barely passes a limit might not do so again, so it must pass it by a margin.
static suspect with_limits_for_shrinking(const shrinker *self) {
    const double margin = 1.1;
    suspect program = self->program;
    if (self->best->verdict == TIME_OUT)
        program.request.seconds *= margin;
    else
        program.request.seconds = MIN(program.request.seconds, self->seconds_left);
    if (self->best->verdict == MEMORY_LIMIT)
        program.request.memory = (uint64_t)((double)program.request.memory * margin);
    return program;
}

// Keeps the spare input if it is smaller and fails alike. A time-out needs a run of full length.
static bool attempt(shrinker *self) {
    self->seconds_left -= seconds_for_a_value * (double)batch_total(&self->spare->input);
    double needed = self->best->verdict == TIME_OUT ? cost_of(self->best->run) : 0;
    if (self->seconds_left <= needed || interruption())
        self->stopped = true;
    if (self->stopped || !is_smaller(&self->spare->input, &self->best->input))
        return false;
    self->on_run(&self->best->input);
    suspect program = with_limits_for_shrinking(self);
    verdict found = trial_run(self->spare, &program);
    self->seconds_left -= cost_of(self->spare->run);
    if (found != self->best->verdict)
        return false;
    trial *beaten = self->best;
    self->best = self->spare;
    self->spare = beaten;
    self->gains++;
    return true;
}

// Tries cases `first` to `end` - 1 alone.
static bool keep_cases(shrinker *self, size_t first, size_t end) {
    trial_take_cases(self->spare, &self->best->input, first, end);
    return attempt(self);
}

// Makes the spare input a copy of the best, but for `count` values of one case, from `first` on.
// Returns that case's values.
static uint64_t *copy_without(shrinker *self, size_t index, size_t first, size_t count) {
    const batch *from = &self->best->input;
    batch *to = &self->spare->input;
    const uint64_t *old = from->values + from->start[index];
    size_t n = batch_size(from, index) - count;
    to->cases = 0;
    batch_add_cases(to, from, 0, index);
    uint64_t *values = batch_add(to, n);
    memcpy(values, old, first * sizeof *values);
    memcpy(values + first, old + first + count, (n - first) * sizeof *values);
    batch_add_cases(to, from, index + 1, from->cases);
    return values;
}

static uint64_t largest_in_case(const batch *input, size_t index) {
    uint64_t largest = 0;
    for (size_t i = input->start[index]; i < input->start[index + 1]; i++)
        largest = MAX(largest, input->values[i]);
    return largest;
}

// Whether sort_case() can take it: a user's own input may be beyond the contest's limits.
static bool is_sortable(const shrinker *self, size_t index) {
    const batch *input = &self->spare->input;
    return batch_size(input, index) > 0 && largest_in_case(input, index) <= self->max;
}

// Sorts a case of the spare input, with each value's place noted in the trials' spare room. After
// the sorted values have been changed, unsort_case() puts them back.
static position sort_case(shrinker *self, size_t index) {
    const batch *input = &self->spare->input;
    uint64_t *places = self->best->input.sorted, *sorted = self->spare->input.sorted;
    size_t n = batch_size(input, index);
    for (size_t i = 0; i < n; i++)
        places[i] = input->values[input->start[index] + i] << 32 | i;
    enig_sort(places, n);
    for (size_t i = 0; i < n; i++)
        sorted[i] = places[i] >> 32;
    return position_of(self->program.rules, sorted, n);
}

static void unsort_case(shrinker *self, size_t index) {
    batch *input = &self->spare->input;
    for (size_t i = 0; i < batch_size(input, index); i++)
        input->values[input->start[index] + (uint32_t)self->best->input.sorted[i]] =
            self->spare->input.sorted[i];
}

// An edit scrambles the Grundy value, on which many faults hang, so try it with that restored too.
static bool attempt_edit(shrinker *self, size_t index) {
    if (attempt(self))
        return true;
    if (self->stopped || !is_sortable(self, index))
        return false;
    game_rules rules = self->program.rules;
    position before = batch_position(&self->best->input, index, rules);
    uint64_t wanted = enig_nim_sum(&before).grundy;
    position edited = sort_case(self, index);
    if (enig_nim_sum(&edited).grundy == wanted || edited.sorted[0] == 0 ||
        !steer_to_grundy(rules.game, self->spare->input.sorted, edited.n, self->max, wanted))
        return false;
    unsort_case(self, index);
    return attempt(self);
}

// An edit to `count` cases, or to `count` values of case `index`, from `first` on.
typedef bool range_edit(shrinker *self, size_t index, size_t first, size_t count);

static bool drop_cases(shrinker *self, size_t index, size_t first, size_t count) {
    (void)index;
    const batch *from = &self->best->input;
    trial_take_cases(self->spare, from, 0, first);
    batch_add_cases(&self->spare->input, from, first + count, from->cases);
    return attempt(self);
}

static bool drop_values(shrinker *self, size_t index, size_t first, size_t count) {
    copy_without(self, index, first, count);
    return attempt_edit(self, index);
}

static bool flatten_values(shrinker *self, size_t index, size_t first, size_t count) {
    uint64_t *values = copy_without(self, index, 0, 0);
    for (size_t i = first; i < first + count; i++)
        values[i] = MIN(values[i], 2 - values[i] % 2);
    return attempt_edit(self, index);
}

static size_t extent(const shrinker *self, range_edit *edit, size_t index) {
    return edit == drop_cases ? self->best->input.cases : batch_size(&self->best->input, index);
}

// Tries an edit on ranges of halving length, from the end: on all of them, or on the outermost two.
static void sweep(shrinker *self, range_edit *edit, size_t index, bool thorough) {
    for (size_t count = (size_t)1 << bit_length(extent(self, edit, index) / 2) >> 1; count > 0;
         count /= 2) {
        for (size_t end = extent(self, edit, index);
             end >= count && count < extent(self, edit, index) && !self->stopped;) {
            bool kept = edit(self, index, end - count, count);
            end -= count;
            if (!kept && !thorough)
                end = MIN(end, count);
        }
    }
}

// Narrows every gap to `most` or one less, with its parity, which keeps the rows' xor.
static bool narrow_gaps(shrinker *self, size_t index, uint64_t most) {
    copy_without(self, index, 0, 0);
    if (!is_sortable(self, index))
        return false;
    size_t n = sort_case(self, index).n;
    uint64_t *sorted = self->spare->input.sorted, old = 0, narrowed = 0;
    for (size_t i = 0; i < n; i++) {
        uint64_t gap = sorted[i] - old;
        old = sorted[i];
        narrowed += gap <= most ? gap : most - (gap ^ most) % 2;
        if (narrowed == 0)
            narrowed = MIN(old, 2);
        sorted[i] = narrowed;
    }
    unsort_case(self, index);
    return attempt_edit(self, index);
}

static bool halve_values(shrinker *self, size_t index) {
    uint64_t *values = copy_without(self, index, 0, 0);
    for (size_t i = 0; i < batch_size(&self->spare->input, index); i++)
        values[i] -= values[i] / 2;
    return attempt_edit(self, index);
}

// Lowers one value by falling powers of two: alone, or with all that are as large.
static void lower_value(shrinker *self, size_t index, size_t which, bool alone) {
    for (uint64_t step = UINT64_C(1) << 63; step > 0 && !self->stopped; step /= 2) {
        uint64_t chosen = self->best->input.values[self->best->input.start[index] + which];
        if (chosen <= step)
            continue;
        uint64_t *values = copy_without(self, index, 0, 0);
        for (size_t i = 0; i < batch_size(&self->spare->input, index); i++)
            values[i] -= (alone ? i == which : values[i] >= chosen) ? step : 0;
        attempt_edit(self, index);
    }
}

static void shrink_case(shrinker *self, size_t index, bool thorough) {
    sweep(self, drop_values, index, thorough);
    if (!narrow_gaps(self, index, 1))
        narrow_gaps(self, index, 2);
    while (halve_values(self, index))
        continue;
    sweep(self, flatten_values, index, thorough);
    for (size_t i = 0; thorough && i < batch_size(&self->best->input, index); i++) {
        lower_value(self, index, i, false);
        lower_value(self, index, i, true);
    }
}

// Keeps whichever half of the cases fails, for as long as one does.
static void bisect_cases(shrinker *self) {
    while (self->best->input.cases > 1) {
        size_t cases = self->best->input.cases;
        if (!keep_cases(self, 0, cases / 2) && !keep_cases(self, cases / 2, cases))
            return;
    }
}

// The first case that went wrong is the likeliest cause: alone, or after the case before it. A
// crash loses the answers that were still in a buffer, and then only a search can find the case.
static void shrink_cases(shrinker *self, bool thorough) {
    size_t culprit = MIN(self->best->culprit, self->best->input.cases - 1);
    if (!keep_cases(self, culprit, culprit + 1) && culprit > 0 &&
        !keep_cases(self, culprit - 1, culprit + 1))
        keep_cases(self, 0, culprit + 1);
    bisect_cases(self);
    sweep(self, drop_cases, 0, thorough);
}

void shrink(shrinker *self) {
    for (bool thorough = false; !self->stopped && self->best->input.cases > 0;) {
        size_t gains = self->gains;
        shrink_cases(self, thorough);
        for (size_t i = 0; i < self->best->input.cases && !self->stopped; i++)
            shrink_case(self, i, thorough);
        if (gains == self->gains && thorough)
            return;
        thorough = gains == self->gains;
    }
}
