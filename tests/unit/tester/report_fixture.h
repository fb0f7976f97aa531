// A tester_result that tests fill in by hand, and a buffer that captures what is printed.
#ifndef TESTS_TESTER_REPORT_FIXTURE_H
#define TESTS_TESTER_REPORT_FIXTURE_H

#include "support.h"

#include "tester/tester.h"

static tester_settings settings;
static tester_result result;
static arena memory;
static char printed[1 << 14];

// The result starts as a pass of a C++ source.
static inline int set_up(__attribute__((unused)) void **state) {
    static const char *const command[] = {"my F.cc", NULL};
    settings = default_tester_settings();
    settings.plan.rules = DEFAULT_RULES;
    result = (tester_result){
        .submission = {.kind = SUBMISSION_SOURCE, .command = {command, 1}},
        .language = language_of(command[0]),
        .normal.status.succeeded = true,
        .sanitized.has_sanitizers = true,
        .tests = {.passed_runs = 76,
                  .sanitizer_runs = 13,
                  .is_repeatable = true,
                  .normal_build_verdict = NOT_JUDGED},
    };
    return 0;
}

static inline int tear_down(__attribute__((unused)) void **state) {
    tester_result_free(&result);
    arena_free(&memory);
    return 0;
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static inline FILE *capture_output(void) {
    printed[0] = '\0';
    return fmemopen(printed, sizeof printed, "w");
}

// Reads t, and then each n with its values. Missing numbers are 0.
static inline test_input parse_input(const char *text) {
    test_input input = {0};
    char *rest;
    for (uint64_t cases = strtoull(text, &rest, 10); cases > 0; cases--) {
        size_t n = (size_t)strtoull(rest, &rest, 10);
        uint64_t *values = test_input_add_case(&input, n);
        for (size_t i = 0; i < n; i++)
            values[i] = strtoull(rest, &rest, 10);
    }
    return input;
}

static inline run_result return_context(void *run, span input, const run_options *options) {
    (void)input;
    (void)options;
    return *(const run_result *)run;
}

// Turns the result into the failure that such a run would be.
static inline void fail_on(const char *input, run_status status, const char *output,
                           const char *errors) {
    run_result run = {.status = status,
                      .error = "signal 11",
                      .output = span_of(output),
                      .standard_error = span_of(errors)};
    judge_target target = {
        .run = return_context, .context = &run, .plan = settings.plan, .limits = settings.limits};
    trial failure = trial_run(&target, parse_input(input), default_run_options(&target, false));
    trial_replace(&result.tests.failure, failure);
    result.verdict = failure.verdict;
}

#endif
