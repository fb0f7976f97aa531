// Fake programs for testing the judge. A fake program is a right solution, plus a function that
// plants a bug in it. It starts no process, and reports whatever time and memory the bug chooses.
#ifndef TESTS_FAKE_PROGRAM_H
#define TESTS_FAKE_PROGRAM_H

#include "support.h"

#include "tester/judge/analyse_failure.h"
#include "tester/judge/find_failure.h"

#include <stdatomic.h>
#include <stdio.h>

// The case that a fake program is answering. A bug may change `answer` and `*run`.
typedef struct {
    const uint64_t *values; // in the order of the input
    size_t n;
    size_t index, case_count;
    uint64_t max_value;
    uint64_t grundy, previous_grundy;
    const char *answer; // starts as the right answer
    const run_options *options;
    run_result *run;
} fake_case;

// A fake program calls its bug once for each case.
typedef void planted_bug(fake_case *current);

typedef struct {
    planted_bug *bug;     // NULL for a right program
    bool does_not_read_t; // the program expects a single case, with no line for t
    atomic_size_t run_count;
} fake_program;

// The right solution. It returns the Grundy value, and also finds the largest value.
static inline uint64_t xor_of_rows(const uint64_t *values, size_t n, uint64_t *max_value) {
    uint64_t *sorted = xreallocarray(NULL, n, sizeof *sorted);
    memcpy(sorted, values, n * sizeof *sorted);
    enig_sort(sorted, n);
    uint64_t grundy = 0;
    uint64_t previous = 0;
    for (size_t i = 0; i < n; i++) {
        grundy ^= (sorted[i] - previous) % 2 * (n - i);
        previous = sorted[i];
    }
    free(sorted);
    *max_value = previous;
    return grundy;
}

// Returns 0 at the end of the text.
static inline uint64_t next_number(span *text) {
    span token = next_token(text);
    uint64_t value = 0;
    for (size_t i = 0; i < token.length; i++)
        value = 10 * value + (uint64_t)(token.text[i] - '0');
    return value;
}

static inline void enforce_limits(run_result *run, run_limits limits) {
    if (run->peak_memory > limits.memory) {
        run->status = RUN_MEMORY_LIMIT;
    } else if (run->seconds > limits.seconds) {
        run->status = RUN_CPU_LIMIT;
        run->seconds = limits.seconds;
    }
}

static inline run_result run_fake_program(void *context, span input, const run_options *options) {
    enum { MAX_ANSWER_BYTES = 16 };
    fake_program *self = context;
    self->run_count++;
    run_result run = {.status = RUN_EXITED, .seconds = 0.001, .peak_memory = 1 << 20};
    run.standard_error = run.sanitizer_report = run.output_file_contents = span_of("");
    fake_case current = {.options = options, .run = &run};
    current.case_count = self->does_not_read_t ? 1 : (size_t)next_number(&input);
    char *output = arena_alloc(&run.memory, current.case_count * MAX_ANSWER_BYTES + 1);
    char *output_end = output;
    for (; current.index < current.case_count && run_succeeded(&run); current.index++) {
        current.n = (size_t)next_number(&input);
        uint64_t *values = xreallocarray(NULL, current.n, sizeof *values);
        for (size_t i = 0; i < current.n; i++)
            values[i] = next_number(&input);
        current.values = values;
        current.previous_grundy = current.grundy;
        current.grundy = xor_of_rows(values, current.n, &current.max_value);
        current.answer = current.grundy ? "YES" : "NO";
        if (self->bug)
            self->bug(&current);
        output_end += sprintf(output_end, "%s\n", current.answer);
        free(values);
        enforce_limits(&run, options->limits);
    }
    run.output = span_of(output);
    if (run.output_file_name) { // The bug has redirected the output to a file.
        run.output_file_contents = run.output;
        run.output = span_of("");
    }
    return run;
}

// A run function that always returns the run_result that its context points to.
static inline run_result run_canned(void *context, span input, const run_options *options) {
    (void)input;
    (void)options;
    return *(const run_result *)context;
}

static inline bool always_has_sanitizer_build(void *context) {
    (void)context;
    return true;
}

// The plan has no hacks and at most 500 values in a case, so running all of it is quick.
static inline judge_target target_for(fake_program *fake) {
    return (judge_target){
        .run = run_fake_program,
        .context = fake,
        .plan = {DEFAULT_RULES, DEFAULT_SEED, {500, CONTEST_MAX_VALUE}, .has_hacks = false},
        .limits = default_limits(2, 256 << 20)};
}

// Parses a contest input. For example, "2 1 5 2 3 4" has the cases {5} and {3, 4}.
static inline test_input parse_input(const char *text) {
    span rest = span_of(text);
    test_input input = {0};
    for (uint64_t cases = next_number(&rest); cases > 0; cases--) {
        size_t n = (size_t)next_number(&rest);
        uint64_t *values = test_input_add_case(&input, n);
        for (size_t i = 0; i < n; i++)
            values[i] = next_number(&rest);
    }
    return input;
}

// Formats a contest input on one line, in the form that parse_input() parses.
static inline short_string input_as_line(const test_input *input) {
    arena memory = {0};
    short_string line = concat(test_input_text(&memory, input).text);
    arena_free(&memory);
    for (char *newline = strchr(line.text, '\n'); newline; newline = strchr(newline, '\n'))
        *newline = newline[1] ? ' ' : '\0';
    return line;
}

#define USE_THE_PLAN ((test_input){0})

// Judges the program on `input` and frees that input. USE_THE_PLAN runs the test plan instead.
static inline judge_result find_and_analyse(const judge_target *program, test_input input,
                                            double shrink_seconds) {
    bool uses_plan = case_count(&input) == 0;
    search_settings settings = {.user_inputs = &(user_input){"input", input},
                                .user_input_count = uses_plan ? 0 : 1,
                                .jobs = 2};
    judge_result result = find_failure(program, &settings);
    if (result.verdict != PASSED && result.verdict != NOT_JUDGED)
        analyse_failure(program, &result,
                        &(shrink_settings){shrink_seconds, .may_try_other_inputs = uses_plan});
    test_input_free(&input);
    return result;
}

// ---- Two bugs that many others are built from

static inline void crash(fake_case *current) {
    current->run->exit_status = 1;
}

static inline void flip_answer(fake_case *current) {
    current->answer = current->grundy ? "NO" : "YES";
}

#endif
