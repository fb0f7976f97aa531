#include "judge/hunt.h"

#include "judge/findings.h"

enum {
    // A wrong answer on so few values can be followed by hand, and is not held back for the checks.
    TINY_INPUT = 100,
    // The checked program gets inputs of up to this many values: the first five stages, nearly.
    CHECKED_INPUT = 70000,
    // Checks cost time, memory and stack. Running out of those is no fault of the program's.
    TIME_LEEWAY = 2,
    MEMORY_LEEWAY = 4,
    // A failure of the checked program that no sanitizer explains must come so often in a row.
    UNEXPLAINED_FAILURES = 3
};

void hunt_exchange_trials(hunt *self) {
    trial *kept = self->latest;
    self->latest = self->spare;
    self->spare = kept;
}

verdict hunt_run_again(hunt *self, const suspect *program) {
    trial_take_cases(self->spare, &self->latest->input, 0, self->latest->input.cases);
    return trial_run(self->spare, program);
}

// ---- The checked program

static bool checks_are_ready(hunt *self) {
    checked_build *checks = &self->checks;
    if (checks->make && checks->state == CHECKS_NOT_MADE) {
        checks->program = self->program;
        process_request *request = &checks->program.request;
        request->seconds = MAX(request->seconds, (double)CONTEST_SECONDS) * (double)TIME_LEEWAY;
        request->memory += (uint64_t)MEMORY_LEEWAY * CONTEST_MEGABYTES << 20;
        request->stack *= MEMORY_LEEWAY;
        checks->state = checks->make(checks->context, request) ? CHECKS_READY : CHECKS_IMPOSSIBLE;
    }
    return checks->state == CHECKS_READY;
}

static verdict run_checked(hunt *self) {
    for (int failures = 1;; failures++) {
        verdict found = hunt_run_again(self, &self->checks.program);
        bool is_unexplained =
            found != PASSED && ran_to_its_end(found) && !find_sanitizer_report(self->spare->run);
        if (!is_unexplained || failures == UNEXPLAINED_FAILURES)
            return found;
    }
}

// Its failure takes the place of the latest verdict if that was a pass, or if it says more.
static void check_latest(hunt *self, bool has_passed) {
    checked_build *checks = &self->checks;
    size_t values = batch_total(&self->latest->input);
    if (!checks_are_ready(self))
        return;
    if (checks->too_large > 0 && values >= checks->too_large) {
        checks->left_out++;
        return;
    }
    verdict found = run_checked(self);
    if (!ran_to_its_end(found)) {
        checks->left_out++;
        if (found == NOT_JUDGED)
            checks->state = CHECKS_IMPOSSIBLE;
        else
            checks->too_large = values;
        return;
    }
    checks->runs++;
    self->failed_checked =
        found != PASSED && (has_passed || find_sanitizer_report(self->spare->run));
    if (self->failed_checked)
        hunt_exchange_trials(self);
}

// The smaller inputs; one of the largest, for an array that is one short; and any that has failed,
// since a sanitizer may name the line.
static bool is_worth_checking(hunt *self) {
    const batch *input = &self->latest->input;
    if (self->latest->verdict != PASSED)
        return ran_to_its_end(self->latest->verdict);
    if (batch_total(input) <= CHECKED_INPUT)
        return true;
    if (batch_size(input, 0) < CONTEST_VALUES || self->checks.had_the_largest)
        return false;
    self->checks.had_the_largest = true;
    return true;
}

// ---- The program itself

static void note_use(const hunt *self, peak_use *peak, double amount) {
    if (amount > peak->amount)
        *peak = (peak_use){amount, self->runs, self->step};
}

static verdict run_plainly(hunt *self) {
    trial *latest = self->latest;
    self->runs++;
    if (self->runs == 1)
        self->mistakes = all_mistakes(self->program.rules);
    // A first start may be held up by a virus scanner or a cold cache, so it has a second chance.
    if (trial_run(latest, &self->program) == TIME_OUT && self->runs == 1)
        trial_run(latest, &self->program);
    note_use(self, &self->seconds, latest->run->seconds);
    note_use(self, &self->memory, (double)latest->run->memory);
    self->mistakes = mistakes_matching(self->mistakes, latest, self->program.rules);
    if (latest->verdict == PASSED) {
        stage_count *count = &self->passed[self->step.stage];
        count->runs++;
        count->cases += latest->input.cases;
        count->values += batch_total(&latest->input);
    }
    return latest->verdict;
}

static bool is_wrong_output(verdict found) {
    return found == WRONG_ANSWER || found == MISSING_OUTPUT || found == EXTRA_OUTPUT;
}

verdict hunt_on_input(hunt *self) {
    verdict found = run_plainly(self);
    bool speaks_for_itself =
        is_wrong_output(found) && batch_total(&self->latest->input) <= TINY_INPUT;
    if (ran_to_its_end(found) && !speaks_for_itself)
        check_latest(self, found == PASSED);
    return self->latest->verdict;
}

// ---- Following the plan. Its first stage is all tiny cases, which the program itself gets before
// the checked program is even made.

static void enter_step(hunt *self, const plan_step *step) {
    self->step = *step;
    self->on_stage(step->stage);
}

static bool passes_first_stage(void *context, const plan_step *step) {
    hunt *self = context;
    if (step->stage > 0)
        return false;
    enter_step(self, step);
    if (run_plainly(self) == CRASH)
        check_latest(self, false);
    return self->latest->verdict == PASSED;
}

static bool passes_the_rest(void *context, const plan_step *step) {
    hunt *self = context;
    enter_step(self, step);
    if (step->stage > 0)
        run_plainly(self);
    if (is_worth_checking(self))
        check_latest(self, self->latest->verdict == PASSED);
    return self->latest->verdict == PASSED && !interruption();
}

verdict hunt_by_plan(hunt *self) {
    plan inputs = {self->program.rules,  self->seed,         self->most,
                   &self->latest->input, passes_first_stage, self};
    plan_follow(&inputs);
    if (self->latest->verdict == PASSED) {
        inputs.visit = passes_the_rest;
        plan_follow(&inputs);
    }
    return self->latest->verdict;
}
