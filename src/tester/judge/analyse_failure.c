#include "tester/judge/analyse_failure.h"

#include "tester/judge/diagnose.h"

// Once, or a few times if that is quick, since chance repeats too.
static bool fails_again(const judge_target *program, const trial *failure) {
    enum { MOST_REPEATS = 5 };
    double seconds_left = 0.5;
    run_options options = default_run_options(program, failure->options.uses_sanitizers);
    bool has_passed = false;
    for (int i = 0; i < MOST_REPEATS && seconds_left > 0 && !has_passed; i++) {
        trial again = trial_run(program, test_input_copy(&failure->input), options);
        has_passed = again.verdict == PASSED;
        seconds_left -= run_duration(&again.run);
        trial_free(&again);
    }
    return !has_passed;
}

static void shrink_failure(const judge_target *program, judge_result *findings,
                           const shrink_settings *shrinking) {
    if (shrinking->seconds <= 0)
        return;
    shrink_outcome outcome = shrink(program, &findings->failure, shrinking);
    findings->shrinking = outcome.stopped ? SHRINKING_STOPPED : SHRUNK;
    if (outcome.gains > 0 && !is_limit_verdict(findings->verdict))
        findings->repeats = fails_again(program, &findings->failure);
}

// The frames have gone unnamed so far. And the user will want to know what their usual build does.
static void finish_checked_failure(const judge_target *program, judge_result *findings) {
    run_options options = default_run_options(program, true);
    options.symbolize = true;
    trial named = trial_run(program, test_input_copy(&findings->failure.input), options);
    if (named.verdict == findings->verdict)
        trial_replace(&findings->failure, named);
    else
        trial_free(&named);
    findings->normal_build_verdict = verdict_on(program, test_input_copy(&findings->failure.input),
                                                default_run_options(program, false));
}

// A program that spoils each case by the last may well say YES to all, so that is looked at before
// any formula. One that does not read t may pass a case alone by luck, so that is looked at first.
static diagnosis diagnose(arena *texts, const judge_target *program, const trial *failure) {
    bool is_explained = failure->run.sanitizer_report.length > 0;
    diagnosis mistake = {0};
    if (failure->verdict == WRONG_ANSWER)
        mistake = diagnose_earlier_cases(texts, program, failure);
    if (!mistake.label)
        mistake = diagnose_slip(texts, program, failure);
    if (!mistake.label && failure->verdict == CRASH && !is_explained)
        mistake = diagnose_company(program, failure);
    return mistake;
}

static void study_lasting_failure(const judge_target *program, judge_result *findings,
                                  const shrink_settings *shrinking) {
    trial *failure = &findings->failure;
    if (failure->run.status == RUN_CPU_LIMIT) {
        slowness slow = diagnose_slowness(&findings->texts, program, failure);
        findings->mistake = slow.cause;
        if (slow.needs_its_size) {
            findings->shrinking = NEEDS_ITS_SIZE;
            return;
        }
    }
    shrink_failure(program, findings, shrinking);
    if (findings->repeats && !findings->mistake.label)
        findings->mistake = diagnose(&findings->texts, program, failure);
}

void analyse_failure(const judge_target *program, judge_result *findings,
                     const shrink_settings *shrinking) {
    bool has_come_twice = findings->verdict == TIME_OUT; // or the hunt would not have counted it
    findings->repeats = has_come_twice || fails_again(program, &findings->failure);
    if (findings->repeats)
        study_lasting_failure(program, findings, shrinking);
    if (findings->failure.options.uses_sanitizers)
        finish_checked_failure(program, findings);
}
