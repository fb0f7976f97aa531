// Greedy shrinking: an edit is kept if it makes the input smaller and the verdict stays the same.
//
// The edits are tried in rounds. A quick round needs only a logarithmic number of runs. When a
// quick round keeps no edit, a thorough round tries the edits at every index. Shrinking ends when a
// thorough round keeps no edit either.
//
// A function named try_...() that returns a bool tells whether its edit was kept.
#include "tester/judge/shrink.h"

#include "lib/base/sort.h"
#include "testdata/adjust/adjust.h"

typedef struct {
    const judge_target *program;
    const shrink_settings *settings;
    run_options options; // those of the original failure
    trial *best;         // the trial on the smallest failing input so far
    double seconds_left;
    shrink_outcome outcome;
} shrinker;

static size_t best_case_count(const shrinker *self) {
    return case_count(&self->best->input);
}

static test_case best_case(const shrinker *self, size_t case_index) {
    return case_at(&self->best->input, case_index);
}

// ---- Trying a candidate input

// Compares the number of cases first, then the number of values, then the sum of the values.
static bool is_smaller(const test_input *a, const test_input *b) {
    if (case_count(a) != case_count(b))
        return case_count(a) < case_count(b);
    if (value_count(a) != value_count(b))
        return value_count(a) < value_count(b);
    // The sums themselves could overflow, so the differences are added up instead.
    double b_minus_a = 0;
    for (size_t i = 0; i < value_count(a); i++) {
        uint64_t a_value = a->values.values[i];
        uint64_t b_value = b->values.values[i];
        if (a_value < b_value)
            b_minus_a += (double)(b_value - a_value);
        else
            b_minus_a -= (double)(a_value - b_value);
    }
    return b_minus_a > 0;
}

// The judge reads no clock, so it charges its own work to the time budget with these rough
// estimates: for starting a process, and for copying, sorting and writing one value.
static const double overhead_seconds_per_run = 0.002;
static const double overhead_seconds_per_value = 1e-7;

// An input that barely exceeds a limit might not exceed it the next time. So a candidate has to
// exceed the limit by a margin.
static run_options candidate_run_options(const shrinker *self) {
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

// Takes ownership of the candidate, and keeps it if it is smaller and gets the same verdict.
static bool try_candidate(shrinker *self, test_input candidate) {
    self->seconds_left -= overhead_seconds_per_value * (double)value_count(&candidate);
    // Only a run of full length can show a time-out, so the budget must have room for one.
    double seconds_needed = self->best->verdict == TIME_OUT ? run_duration(&self->best->run) : 0;
    bool is_improvement = is_smaller(&candidate, &self->best->input);
    if (is_improvement && self->seconds_left <= seconds_needed)
        self->outcome.stopped = true;
    if (self->outcome.stopped || !is_improvement) {
        test_input_free(&candidate);
        return false;
    }
    if (self->settings->on_run)
        self->settings->on_run(self->settings->context, &self->best->input);
    trial attempt = trial_run(self->program, candidate, candidate_run_options(self));
    self->seconds_left -= overhead_seconds_per_run + run_duration(&attempt.run);
    if (attempt.verdict == NOT_JUDGED)
        self->outcome.stopped = true;
    if (attempt.verdict != self->best->verdict) {
        trial_free(&attempt);
        return false;
    }
    attempt.options = self->options; // The report must show the real limits, without the margin.
    trial_replace(self->best, attempt);
    self->outcome.reductions++;
    return true;
}

// ---- A sorted copy of a case. Each edited value is written back to its original position.

typedef struct {
    test_case original;
    uint64_t *sorted; // the values to edit
    uint64_t *keys;   // in the same order; each is (unedited value << 32 | index in `original`)
    arena memory;
} sorted_copy_of_case;

// A sorted copy needs values within the plan's limits. A user's own input may have other values.
static bool can_make_sorted_copy(const shrinker *self, test_case array) {
    for (size_t i = 0; i < array.n; i++)
        if (array.values[i] < 1 || array.values[i] > self->program->plan.caps.value)
            return false;
    return array.n > 0;
}

static sorted_copy_of_case make_sorted_copy(test_case array) {
    _Static_assert(CONTEST_MAX_VALUE <= UINT32_MAX, "a value and its index share 64 bits");
    sorted_copy_of_case copy = {.original = array};
    copy.sorted = arena_alloc(&copy.memory, array.n * sizeof *copy.sorted);
    copy.keys = arena_alloc(&copy.memory, array.n * sizeof *copy.keys);
    for (size_t i = 0; i < array.n; i++)
        copy.keys[i] = array.values[i] << 32 | i;
    enig_sort(copy.keys, array.n);
    for (size_t i = 0; i < array.n; i++)
        copy.sorted[i] = copy.keys[i] >> 32;
    return copy;
}

// Writes each edited value back to its original index, and frees the copy.
static void write_back_and_free(sorted_copy_of_case *copy) {
    for (size_t i = 0; i < copy->original.n; i++)
        copy->original.values[(uint32_t)copy->keys[i]] = copy->sorted[i];
    arena_free(&copy->memory);
}

// Tries a candidate in which one case was edited. Many bugs show only at a certain Grundy value,
// which most edits change. So a rejected candidate is tried again with that value restored.
static bool try_edited_case(shrinker *self, test_input candidate, size_t case_index) {
    if (try_candidate(self, test_input_copy(&candidate))) {
        test_input_free(&candidate);
        return true;
    }
    const test_plan *plan = &self->program->plan;
    test_case edited = case_at(&candidate, case_index);
    uint64_t old_grundy = case_grundy(best_case(self, case_index), plan->rules);
    if (self->outcome.stopped || !can_make_sorted_copy(self, edited) ||
        case_grundy(edited, plan->rules) == old_grundy) {
        test_input_free(&candidate);
        return false;
    }
    sorted_copy_of_case copy = make_sorted_copy(edited);
    bool is_restored =
        adjust_to_grundy(plan->rules.game, copy.sorted, edited.n, plan->caps.value, old_grundy);
    write_back_and_free(&copy);
    if (is_restored)
        return try_candidate(self, candidate);
    test_input_free(&candidate);
    return false;
}

// ---- Edits to a range of items. The items are either the cases, or the values of one case.

typedef struct {
    size_t (*count_items)(const shrinker *self, size_t case_index);
    bool (*try_range)(shrinker *self, size_t case_index, size_t first, size_t count);
} range_edit;

static size_t count_cases(const shrinker *self, size_t case_index) {
    (void)case_index;
    return best_case_count(self);
}

static size_t count_values(const shrinker *self, size_t case_index) {
    return best_case(self, case_index).n;
}

static bool try_removing_cases(shrinker *self, size_t case_index, size_t first, size_t count) {
    (void)case_index;
    test_input candidate = test_input_slice(&self->best->input, 0, first);
    test_input_add_cases(&candidate, &self->best->input, first + count, best_case_count(self));
    return try_candidate(self, candidate);
}

static bool try_removing_values(shrinker *self, size_t case_index, size_t first, size_t count) {
    test_case old = best_case(self, case_index);
    test_input candidate = test_input_slice(&self->best->input, 0, case_index);
    uint64_t *values = test_input_add_case(&candidate, old.n - count);
    memcpy(values, old.values, first * sizeof *values);
    memcpy(values + first, old.values + first + count, (old.n - count - first) * sizeof *values);
    test_input_add_cases(&candidate, &self->best->input, case_index + 1, best_case_count(self));
    return try_edited_case(self, candidate, case_index);
}

// Lowers odd values to 1 and even values to 2.
static bool try_lowering_to_one_or_two(shrinker *self, size_t case_index, size_t first,
                                       size_t count) {
    test_input candidate = test_input_copy(&self->best->input);
    uint64_t *values = case_at(&candidate, case_index).values;
    for (size_t i = first; i < first + count; i++)
        values[i] = MIN(values[i], 2 - values[i] % 2);
    return try_edited_case(self, candidate, case_index);
}

// Tries an edit on long ranges first, and then halves their length. For each length it works from
// the last range towards the first. In a quick round, it skips straight to the first range once an
// edit is rejected.
static void try_ranges(shrinker *self, range_edit edit, size_t case_index, bool thorough) {
    // This is the largest power of two that is at most half the number of items, or else 0.
    size_t max_length = (size_t)1 << bit_length(edit.count_items(self, case_index) / 2) >> 1;
    for (size_t length = max_length; length > 0; length /= 2) {
        size_t end = edit.count_items(self, case_index);
        while (end >= length && length < edit.count_items(self, case_index) &&
               !self->outcome.stopped) {
            bool was_kept = edit.try_range(self, case_index, end - length, length);
            end -= length;
            if (!was_kept && !thorough)
                end = MIN(end, length);
        }
    }
}

// ---- Edits to a whole case

// Narrows each gap of more than `max_gap` between sorted neighbours to `max_gap` or `max_gap` - 1,
// whichever has the same parity as the gap. The answer in the contest's game depends only on these
// parities, so it stays the same.
static bool try_narrowing_gaps(shrinker *self, size_t case_index, uint64_t max_gap) {
    if (!can_make_sorted_copy(self, best_case(self, case_index)))
        return false;
    test_input candidate = test_input_copy(&self->best->input);
    sorted_copy_of_case copy = make_sorted_copy(case_at(&candidate, case_index));
    uint64_t old_value = 0;
    uint64_t new_value = 0;
    for (size_t i = 0; i < copy.original.n; i++) {
        uint64_t gap = copy.sorted[i] - old_value;
        old_value = copy.sorted[i];
        new_value += gap <= max_gap ? gap : max_gap - (gap ^ max_gap) % 2;
        if (new_value == 0) // Values must stay positive.
            new_value = MIN(old_value, 2);
        copy.sorted[i] = new_value;
    }
    write_back_and_free(&copy);
    return try_edited_case(self, candidate, case_index);
}

static bool try_halving_values(shrinker *self, size_t case_index) {
    test_input candidate = test_input_copy(&self->best->input);
    test_case edited = case_at(&candidate, case_index);
    for (size_t i = 0; i < edited.n; i++)
        edited.values[i] -= edited.values[i] / 2;
    return try_edited_case(self, candidate, case_index);
}

typedef enum { LOWER_ONE_VALUE, LOWER_VALUE_AND_ALL_ABOVE } lowering_mode;

// Tries subtracting each power of two from one value, starting with the largest power. With
// LOWER_VALUE_AND_ALL_ABOVE, every value that is at least as large is lowered by the same amount.
static void try_lowering_value(shrinker *self, size_t case_index, size_t value_index,
                               lowering_mode mode) {
    for (uint64_t amount = UINT64_C(1) << 63; amount > 0 && !self->outcome.stopped; amount /= 2) {
        uint64_t value = best_case(self, case_index).values[value_index];
        if (value <= amount)
            continue;
        test_input candidate = test_input_copy(&self->best->input);
        test_case edited = case_at(&candidate, case_index);
        for (size_t i = 0; i < edited.n; i++)
            if (mode == LOWER_ONE_VALUE ? i == value_index : edited.values[i] >= value)
                edited.values[i] -= amount;
        try_edited_case(self, candidate, case_index);
    }
}

static void shrink_case(shrinker *self, size_t case_index, bool thorough) {
    try_ranges(self, (range_edit){count_values, try_removing_values}, case_index, thorough);
    if (!try_narrowing_gaps(self, case_index, 1))
        try_narrowing_gaps(self, case_index, 2);
    while (try_halving_values(self, case_index))
        continue;
    try_ranges(self, (range_edit){count_values, try_lowering_to_one_or_two}, case_index, thorough);
    for (size_t i = 0; thorough && i < best_case(self, case_index).n; i++) {
        try_lowering_value(self, case_index, i, LOWER_VALUE_AND_ALL_ABOVE);
        try_lowering_value(self, case_index, i, LOWER_ONE_VALUE);
    }
}

// ---- Reducing the number of cases

static bool try_keeping_cases(shrinker *self, size_t first, size_t end) {
    return try_candidate(self, test_input_slice(&self->best->input, first, end));
}

// Keeps whichever half of the cases still fails, until neither half fails.
static void bisect_cases(shrinker *self) {
    for (size_t cases = best_case_count(self); cases > 1; cases = best_case_count(self))
        if (!try_keeping_cases(self, 0, cases / 2) && !try_keeping_cases(self, cases / 2, cases))
            return;
}

// The first case without a right answer is the likeliest cause. It is tried alone, then with the
// case before it, then with all the cases before it. But a crash loses the answers that were still
// in the output buffer, and then only bisection can find the case.
static void reduce_case_count(shrinker *self, bool thorough) {
    size_t wrong_case = MIN(self->best->answers.first_wrong_case, best_case_count(self) - 1);
    size_t end = wrong_case + 1;
    if (!try_keeping_cases(self, wrong_case, end) && wrong_case > 0 &&
        !try_keeping_cases(self, wrong_case - 1, end))
        try_keeping_cases(self, 0, end);
    bisect_cases(self);
    try_ranges(self, (range_edit){count_cases, try_removing_cases}, 0, thorough);
}

shrink_outcome shrink(const judge_target *program, trial *failure,
                      const shrink_settings *settings) {
    shrinker self = {.program = program,
                     .settings = settings,
                     .options = failure->options,
                     .best = failure,
                     .seconds_left = settings->seconds};
    self.options.exclusive = false;
    // Large values take the most runs to shrink, and the short cases have only small values.
    if (settings->may_try_other_inputs)
        try_candidate(&self, plan_short_cases(&program->plan));
    bool thorough = false;
    while (!self.outcome.stopped && best_case_count(&self) > 0) {
        size_t reductions_before = self.outcome.reductions;
        reduce_case_count(&self, thorough);
        for (size_t i = 0; i < best_case_count(&self) && !self.outcome.stopped; i++)
            shrink_case(&self, i, thorough);
        bool has_shrunk = self.outcome.reductions > reductions_before;
        if (thorough && !has_shrunk)
            break;
        thorough = !has_shrunk;
    }
    return self.outcome;
}
