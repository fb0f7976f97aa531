// Made-up programs for the judge: a right solution with a planted fault, and a made-up clock.
#ifndef TESTS_MADE_UP_H
#define TESTS_MADE_UP_H

#include "support.h"

#include "tester/judge/analyse_failure.h"
#include "tester/judge/find_failure.h"

#include <stdatomic.h>
#include <stdio.h>

// One case, as a fault sees it. The fault may change the answer, and the run's record.
typedef struct {
    const uint64_t *values; // in the order of the input
    size_t n;
    size_t index, cases;
    uint64_t largest, grundy, grundy_before;
    const char *answer; // the right one, at first
    const run_options *options;
    run_result *run;
} made_up_case;

typedef void planted_fault(made_up_case *at);

typedef struct {
    planted_fault *fault; // or NULL
    bool lacks_t;         // it reads one case, with no t before it
    atomic_size_t runs;
} made_up_program;

static inline uint64_t xor_of_rows(const uint64_t *values, size_t n, uint64_t *largest) {
    uint64_t *sorted = xreallocarray(NULL, n, sizeof *sorted);
    memcpy(sorted, values, n * sizeof *sorted);
    enig_sort(sorted, n);
    uint64_t rows = 0;
    *largest = 0;
    for (size_t i = 0; i < n; i++) {
        rows ^= (sorted[i] - *largest) % 2 * (n - i);
        *largest = sorted[i];
    }
    free(sorted);
    return rows;
}

// 0 at the end of the text.
static inline uint64_t next_number(span *text) {
    span token = next_token(text);
    uint64_t value = 0;
    for (size_t i = 0; i < token.length; i++)
        value = 10 * value + (uint64_t)(token.text[i] - '0');
    return value;
}

static inline void keep_to_limits(run_result *run, run_limits limits) {
    if (run->memory > limits.memory) {
        run->status = RUN_MEMORY_LIMIT;
    } else if (run->seconds > limits.seconds) {
        run->status = RUN_CPU_LIMIT;
        run->seconds = limits.seconds;
    }
}

static inline run_result run_made_up(void *context, span input, const run_options *options) {
    enum { LONGEST_ANSWER = 16 };
    made_up_program *self = context;
    self->runs++;
    run_result run = {.status = RUN_EXITED, .seconds = 0.001, .memory = 1 << 20};
    run.errors = run.sanitizer_report = run.file = span_of("");
    made_up_case at = {
        .cases = self->lacks_t ? 1 : (size_t)next_number(&input), .options = options, .run = &run};
    char *output = arena_alloc(&run.texts, at.cases * LONGEST_ANSWER + 1);
    char *out = output;
    for (; at.index < at.cases && run_succeeded(&run); at.index++) {
        at.n = (size_t)next_number(&input);
        uint64_t *values = xreallocarray(NULL, at.n, sizeof *values);
        for (size_t i = 0; i < at.n; i++)
            values[i] = next_number(&input);
        at.values = values;
        at.grundy_before = at.grundy;
        at.grundy = xor_of_rows(values, at.n, &at.largest);
        at.answer = at.grundy ? "YES" : "NO";
        if (self->fault)
            self->fault(&at);
        out += sprintf(out, "%s\n", at.answer);
        free(values);
        keep_to_limits(&run, options->limits);
    }
    run.output = span_of(output);
    if (run.file_name) { // the fault has sent the output there
        run.file = run.output;
        run.output = span_of("");
    }
    return run;
}

// Its context is the record that it always gives.
static inline run_result run_canned(void *record, span input, const run_options *options) {
    (void)input;
    (void)options;
    return *(const run_result *)record;
}

static inline bool has_a_second_build(void *context) {
    (void)context;
    return true;
}

// With no hacks and cases of at most 500 values, a whole hunt takes milliseconds.
static inline judge_target suspect_of(made_up_program *program) {
    return (judge_target){
        .run = run_made_up,
        .context = program,
        .inputs = {MAIN_RULES, DEFAULT_SEED, {500, CONTEST_MAX_VALUE}, .has_hacks = false},
        .limits = default_limits(2, 256 << 20)};
}

static inline test_input batch_of(const char *text) {
    span rest = span_of(text);
    test_input made = {0};
    for (uint64_t cases = next_number(&rest); cases > 0; cases--) {
        size_t n = (size_t)next_number(&rest);
        uint64_t *values = test_input_add_case(&made, n);
        for (size_t i = 0; i < n; i++)
            values[i] = next_number(&rest);
    }
    return made;
}

// On one line.
static inline short_string text_of(const test_input *input) {
    arena memory = {0};
    short_string text = concat(test_input_text(&memory, input).text);
    arena_free(&memory);
    for (char *at = strchr(text.text, '\n'); at; at = strchr(at, '\n'))
        *at = at[1] ? ' ' : '\0';
    return text;
}

// It takes the input over; with none, it follows the plan.
static inline judge_result hunt_and_study(const judge_target *program, test_input only,
                                          double shrink_seconds) {
    search_settings settings = {.only_input = case_count(&only) ? &only : NULL, .jobs = 2};
    judge_result found = find_failure(program, &settings);
    if (found.verdict != PASSED && found.verdict != NOT_JUDGED)
        analyse_failure(
            program, &found,
            &(shrink_settings){shrink_seconds, .may_try_other_inputs = !settings.only_input});
    test_input_free(&only);
    return found;
}

#define BY_THE_PLAN ((test_input){0})

static inline void crash(made_up_case *at) {
    at->run->exit_status = 1;
}

static inline void flip(made_up_case *at) {
    at->answer = at->grundy ? "NO" : "YES";
}

#endif
