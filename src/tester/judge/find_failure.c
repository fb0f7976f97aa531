// A sweep takes one build through the plan, with a part for each thread, and stops at the first
// input that does not pass. What then needs care, such as a second try, is done by one thread.
//
//     the first build    . . . . . . . . . X        up to its first failure
//     the second build   . . .   .   .     .        the smaller inputs, up to that same one
#include "tester/judge/find_failure.h"

#include "lib/base/threads.h"

#include <stdatomic.h>

// The second build gets inputs of up to this many values: the first five stages, nearly.
enum { CHECKED_INPUT = 70000 };

// Runs that go side by side slow each other by less than this factor, as a rule.
static const double near_the_limit = 0.5;

// Of an input in the plan.
typedef struct {
    size_t part;
    size_t file;
} place;

static bool is_before(place a, place b) {
    return a.part < b.part || (a.part == b.part && a.file < b.file);
}

typedef struct {
    size_t runs, left_out;
    peak_usage seconds, memory;
    size_t slowest_file;

    // If the sweep stopped in this part.
    trial stopper;
    test_info step;
    size_t file;
} part_result;

typedef struct {
    const judge_target *program;
    const search_settings *settings;
    bool uses_sanitizers;
    place from, end;
    size_t too_large; // the second build ran out of time or memory on so many values
    size_t parts;
    part_result *results;

    atomic_size_t next_turn;
    atomic_size_t stopped_part; // the first so far, or else `parts`
} sweep;

typedef struct {
    sweep *of;
    place at;
} cursor;

static void follow_part(const sweep *self, size_t part, input_visitor *visit, void *context) {
    const test_input *only = self->settings->only_input;
    if (only)
        visit(context, &(test_info){.name = "your input"}, test_input_copy(only));
    else
        plan_generate_part(&self->program->inputs, part, visit, context);
}

// ---- One input

static bool is_overtaken(const void *context) {
    const cursor *here = context;
    return here->of->stopped_part < here->at.part;
}

static void stop_at(sweep *self, size_t part) {
    size_t known = self->stopped_part;
    while (part < known && !atomic_compare_exchange_weak(&self->stopped_part, &known, part))
        continue;
}

static bool raise_peak(peak_usage *peak, peak_usage other) {
    bool is_higher = other.amount > peak->amount;
    if (is_higher)
        *peak = other;
    return is_higher;
}

static void count_pass(part_result *result, const trial *passed, const test_info *step,
                       size_t file) {
    result->runs++;
    raise_peak(&result->memory, (peak_usage){(double)passed->run.memory, *step});
    if (raise_peak(&result->seconds, (peak_usage){passed->run.seconds, *step}))
        result->slowest_file = file;
}

static bool has_the_largest_case(const test_input *input) {
    return case_count(input) > 0 && case_at(input, 0).n == CONTEST_MAX_TOTAL_SIZE;
}

// The smaller inputs, and the first with a case of the largest size, for an array that is one
// short.
static bool is_worth_checking(const sweep *self, const test_input *input) {
    return value_count(input) <= CHECKED_INPUT || has_the_largest_case(input) ||
           self->settings->only_input;
}

static bool try_input(void *context, const test_info *step, test_input input) {
    cursor *here = context;
    sweep *self = here->of;
    part_result *result = &self->results[here->at.part];
    place at = here->at;
    here->at.file++;

    bool is_past_the_end = !is_before(at, self->end) || is_overtaken(here);
    bool is_wanted = !is_past_the_end && !is_before(at, self->from) &&
                     (!self->uses_sanitizers || is_worth_checking(self, &input));
    if (is_wanted && value_count(&input) >= self->too_large) {
        result->left_out++;
        is_wanted = false;
    }
    if (!is_wanted) {
        test_input_free(&input);
        return !is_past_the_end;
    }

    if (self->settings->on_input)
        self->settings->on_input(self->settings->context, step, self->uses_sanitizers);
    run_options options = default_run_options(self->program, self->uses_sanitizers);
    options.cancel = (cancel_token){is_overtaken, here};
    trial tried = trial_run(self->program, input, options);
    if (tried.verdict == PASSED) {
        count_pass(result, &tried, step, at.file);
        trial_free(&tried);
        return true;
    }
    result->stopper = tried;
    result->step = *step;
    result->file = at.file;
    stop_at(self, at.part);
    return false;
}

// ---- A sweep

// With checks, the last part takes as long as all the others together, and so it starts first.
static size_t part_in_turn(const sweep *self, size_t turn, size_t end_part) {
    if (!self->uses_sanitizers || self->settings->jobs == 1)
        return turn;
    return turn == self->from.part ? end_part - 1 : turn - 1;
}

static void try_parts(void *context, unsigned thread_index) {
    (void)thread_index;
    sweep *self = context;
    size_t end_part = self->end.part + (self->end.file > 0);
    for (size_t turn = self->next_turn++; turn < end_part; turn = self->next_turn++) {
        size_t part = part_in_turn(self, turn, end_part);
        if (part < self->stopped_part)
            follow_part(self, part, try_input, &(cursor){self, {part, 0}});
    }
}

// Goes on from self->from. Returns the part that it stopped in, or NULL. What later parts had found
// by then is forgotten.
static part_result *sweep_on(sweep *self) {
    self->next_turn = self->from.part;
    self->stopped_part = self->parts;
    size_t jobs = MIN(self->settings->jobs, self->parts - self->from.part);
    enig_threads_run_unpinned((unsigned)jobs, try_parts, self);
    for (size_t part = self->stopped_part + 1; part < self->parts; part++) {
        trial_free(&self->results[part].stopper);
        self->results[part] = (part_result){0};
    }
    if (self->stopped_part == self->parts)
        return NULL;
    part_result *stop = &self->results[self->stopped_part];
    self->from = (place){self->stopped_part, stop->file + 1};
    return stop;
}

static void open_sweep(sweep *self, arena *memory, const judge_target *program,
                       const search_settings *settings) {
    size_t parts = settings->only_input ? 1 : plan_part_count(&program->inputs);
    *self = (sweep){.program = program,
                    .settings = settings,
                    .end = {parts, 0},
                    .too_large = SIZE_MAX,
                    .parts = parts,
                    .results = arena_alloc(memory, parts * sizeof *self->results)};
}

static void run_again(const judge_target *program, trial *self, bool exclusive) {
    run_options options = self->options;
    options.exclusive = exclusive;
    trial_replace(self, trial_run(program, test_input_copy(&self->input), options));
}

static void take_failure(judge_result *findings, part_result *stop) {
    trial_replace(&findings->failure, stop->stopper);
    stop->stopper = (trial){0};
    findings->step = stop->step;
    findings->verdict = findings->failure.verdict;
}

// ---- The first build

// A time-out counts only if it comes again, alone: other runs, a virus scanner or a cold cache may
// have held it up.
static part_result *first_failure(sweep *self) {
    for (part_result *stop = sweep_on(self); stop; stop = sweep_on(self)) {
        if (stop->stopper.verdict == TIME_OUT)
            run_again(self->program, &stop->stopper, true);
        if (stop->stopper.verdict != PASSED)
            return stop;
        count_pass(stop, &stop->stopper, &stop->step, stop->file);
        trial_free(&stop->stopper);
    }
    return NULL;
}

typedef struct {
    size_t files_to_pass;
    test_input input;
} fetch;

static bool fetch_input(void *context, const test_info *step, test_input input) {
    (void)step;
    fetch *wanted = context;
    if (wanted->files_to_pass == 0) {
        wanted->input = input;
        return false;
    }
    wanted->files_to_pass--;
    test_input_free(&input);
    return true;
}

// The slowest run is timed again, alone, if it came near the limit. It has passed once, so that
// changes its figure and no verdict.
static void time_the_slowest_alone(const sweep *self, size_t part, judge_result *findings) {
    if (findings->seconds.amount <= near_the_limit * self->program->limits.seconds)
        return;
    fetch slowest = {.files_to_pass = self->results[part].slowest_file};
    follow_part(self, part, fetch_input, &slowest);
    run_options options = default_run_options(self->program, false);
    options.exclusive = true;
    trial again = trial_run(self->program, slowest.input, options);
    if (again.verdict == PASSED)
        findings->seconds.amount = again.run.seconds;
    trial_free(&again);
}

// Returns the place of the failure, or else the end of the plan.
static place hunt_plainly(sweep *self, judge_result *findings) {
    part_result *stop = first_failure(self);
    size_t slowest_part = 0;
    for (size_t part = 0; part < self->parts; part++) {
        findings->runs += self->results[part].runs;
        raise_peak(&findings->memory, self->results[part].memory);
        if (raise_peak(&findings->seconds, self->results[part].seconds))
            slowest_part = part;
    }
    if (!stop) {
        if (self->settings->jobs > 1 && self->parts > 1)
            time_the_slowest_alone(self, slowest_part, findings);
        return self->end;
    }
    take_failure(findings, stop);
    return (place){self->stopped_part, stop->file};
}

// ---- The second build

// A failure that no sanitizer explains must come twice.
static part_result *first_checked_failure(sweep *self) {
    for (part_result *stop = sweep_on(self); stop; stop = sweep_on(self)) {
        trial *tried = &stop->stopper;
        bool is_explained = tried->run.sanitizer_report.length > 0 || tried->verdict == NOT_JUDGED;
        if (!is_explained && !is_limit_verdict(tried->verdict))
            run_again(self->program, tried, false);
        if (tried->verdict == PASSED) {
            stop->runs++;
        } else if (is_limit_verdict(tried->verdict)) {
            stop->left_out++;
            self->too_large = value_count(&tried->input);
        } else {
            return stop;
        }
        trial_free(tried);
    }
    return NULL;
}

// A sanitizer may name the line of any failure, whatever the input's size.
static void check_the_failure(const judge_target *program, judge_result *findings) {
    trial checked = trial_run(program, test_input_copy(&findings->failure.input),
                              default_run_options(program, true));
    findings->sanitizer_runs += !is_limit_verdict(checked.verdict);
    if (checked.verdict == CRASH && checked.run.sanitizer_report.length > 0)
        trial_replace(&findings->failure, checked);
    else
        trial_free(&checked);
    findings->verdict = findings->failure.verdict;
}

static void hunt_with_checks(sweep *self, place failed_at, judge_result *findings) {
    self->uses_sanitizers = true;
    self->end = failed_at;
    // Under caps every input is a small one.
    if (!self->settings->only_input && !is_capped(self->program->inputs.most)) {
        place after_the_largest = {plan_first_largest_part() + 1, 0};
        if (is_before(after_the_largest, self->end))
            self->end = after_the_largest;
    }
    part_result *stop = first_checked_failure(self);
    for (size_t part = 0; part < self->parts; part++) {
        findings->sanitizer_runs += self->results[part].runs;
        findings->skipped_sanitizer_runs += self->results[part].left_out;
    }
    if (stop)
        take_failure(findings, stop);
    else if (findings->verdict != PASSED)
        check_the_failure(self->program, findings);
}

judge_result find_failure(const judge_target *program, const search_settings *settings) {
    judge_result findings = {.verdict = PASSED, .normal_build_verdict = NOT_JUDGED};
    arena memory = {0};
    sweep each_build;
    open_sweep(&each_build, &memory, program, settings);
    place failed_at = hunt_plainly(&each_build, &findings);
    if (findings.verdict != NOT_JUDGED && program->has_sanitizer_build &&
        program->has_sanitizer_build(program->context)) {
        open_sweep(&each_build, &memory, program, settings);
        hunt_with_checks(&each_build, failed_at, &findings);
    }
    arena_free(&memory);
    return findings;
}
