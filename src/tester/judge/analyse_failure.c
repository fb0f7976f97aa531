// Decides which reruns, shrinking and diagnoses a failure gets, and in which order.
#include "tester/judge/analyse_failure.h"

#include "tester/judge/diagnose.h"

// Reruns up to five times, because a flaky program can fail twice by chance. A slow program is
// rerun fewer times, but at least once.
static bool fails_again(const judge_target *program, const trial *failure) {
    enum { MAX_RERUNS = 5 };
    double seconds_left = 0.5;
    run_options options = default_run_options(program, failure->options.uses_sanitizers);
    bool has_passed = false;
    for (int i = 0; i < MAX_RERUNS && seconds_left > 0 && !has_passed; i++) {
        trial rerun = trial_run(program, test_input_copy(&failure->input), options);
        has_passed = rerun.verdict == PASSED;
        seconds_left -= run_duration(&rerun.run);
        trial_free(&rerun);
    }
    return !has_passed;
}

static void shrink_failure(const judge_target *program, judge_result *result,
                           const shrink_settings *settings) {
    if (settings->seconds <= 0)
        return;
    shrink_outcome outcome = shrink(program, &result->failure, settings);
    result->shrink_status = outcome.stopped ? SHRINKING_STOPPED : SHRUNK;
    if (outcome.reductions > 0 && !is_limit_verdict(result->verdict))
        result->is_repeatable = fails_again(program, &result->failure);
}

// To save time, earlier runs did not symbolize their stack traces. This runs once more, to get
// function names and line numbers. The user will also want to know what the normal build does on
// the same input.
static void add_sanitizer_details(const judge_target *program, judge_result *result) {
    run_options options = default_run_options(program, true);
    options.symbolize = true;
    trial symbolized = trial_run(program, test_input_copy(&result->failure.input), options);
    if (symbolized.verdict == result->verdict)
        trial_replace(&result->failure, symbolized);
    else
        trial_free(&symbolized);
    result->normal_build_verdict = run_for_verdict(program, test_input_copy(&result->failure.input),
                                                   default_run_options(program, false));
}

// The order of the checks matters, because one mistake can look like another:
//   - A program that keeps state between cases may print YES for nearly every case. It must not be
//     diagnosed with the wrong formula "always YES", so the check for such state comes first.
//   - A program that does not read the number of cases may pass each single case by luck. It must
//     not be diagnosed as crashing after other cases, so the check for such crashes comes last.
static diagnosis diagnose(arena *memory, const judge_target *program, const trial *failure) {
    bool has_sanitizer_report = failure->run.sanitizer_report.length > 0;
    diagnosis mistake = {0};
    if (failure->verdict == WRONG_ANSWER)
        mistake = diagnose_wrong_answer_after_other_cases(memory, program, failure);
    if (!mistake.label)
        mistake = diagnose_simple_mistake(memory, program, failure);
    if (!mistake.label && failure->verdict == CRASH && !has_sanitizer_report)
        mistake = diagnose_crash_after_other_cases(program, failure);
    return mistake;
}

static void shrink_and_diagnose(const judge_target *program, judge_result *result,
                                const shrink_settings *settings) {
    trial *failure = &result->failure;
    if (failure->run.status == RUN_CPU_LIMIT) {
        slowness_diagnosis slowness = diagnose_slowness(&result->memory, program, failure);
        result->mistake = slowness.cause;
        if (slowness.needs_large_input) {
            result->shrink_status = NEEDS_LARGE_INPUT;
            return;
        }
    }
    shrink_failure(program, result, settings);
    if (result->is_repeatable && !result->mistake.label)
        result->mistake = diagnose(&result->memory, program, failure);
}

void analyse_failure(const judge_target *program, judge_result *result,
                     const shrink_settings *settings) {
    // find_failure() reports a time-out only after it has happened twice.
    result->is_repeatable = result->verdict == TIME_OUT || fails_again(program, &result->failure);
    if (result->is_repeatable)
        shrink_and_diagnose(program, result, settings);
    if (result->failure.options.uses_sanitizers)
        add_sanitizer_details(program, result);
}
