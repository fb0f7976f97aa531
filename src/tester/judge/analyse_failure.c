#include "tester/judge/analyse_failure.h"

#include "tester/judge/diagnose.h"

// Once, or a few times if that is quick, since chance repeats too.
static bool fails_again(const suspect *program, const trial *failure) {
    enum { MOST_REPEATS = 5 };
    double seconds_left = 0.5;
    run_order order = usual_order(program, failure->order.is_checked);
    bool has_passed = false;
    for (int i = 0; i < MOST_REPEATS && seconds_left > 0 && !has_passed; i++) {
        trial again = trial_run(program, batch_copy(&failure->input), order);
        has_passed = again.verdict == PASSED;
        seconds_left -= cost_of(&again.run);
        trial_free(&again);
    }
    return !has_passed;
}

static void shrink_failure(const suspect *program, finding *findings,
                           const shrink_settings *shrinking) {
    if (shrinking->seconds <= 0)
        return;
    shrink_outcome outcome = shrink(program, &findings->failure, shrinking);
    findings->shrinking = outcome.stopped ? SHRINKING_STOPPED : SHRUNK;
    if (outcome.gains > 0 && !is_past_a_limit(findings->verdict))
        findings->repeats = fails_again(program, &findings->failure);
}

// The frames have gone unnamed so far. And the user will want to know what their usual build does.
static void finish_checked_failure(const suspect *program, finding *findings) {
    run_order order = usual_order(program, true);
    order.names_frames = true;
    trial named = trial_run(program, batch_copy(&findings->failure.input), order);
    if (named.verdict == findings->verdict)
        trial_replace(&findings->failure, named);
    else
        trial_free(&named);
    findings->ordinary =
        verdict_on(program, batch_copy(&findings->failure.input), usual_order(program, false));
}

// A program that spoils each case by the last may well say YES to all, so that is looked at before
// any formula. One that does not read t may pass a case alone by luck, so that is looked at first.
static diagnosis diagnose(arena *texts, const suspect *program, const trial *failure) {
    bool is_explained = failure->run.report.length > 0;
    diagnosis mistake = {0};
    if (failure->verdict == WRONG_ANSWER)
        mistake = diagnose_earlier_cases(texts, program, failure);
    if (!mistake.label)
        mistake = diagnose_slip(texts, program, failure);
    if (!mistake.label && failure->verdict == CRASH && !is_explained)
        mistake = diagnose_company(program, failure);
    return mistake;
}

static void study_lasting_failure(const suspect *program, finding *findings,
                                  const shrink_settings *shrinking) {
    trial *failure = &findings->failure;
    if (failure->run.end == RUN_OUT_OF_TIME) {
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

void study_failure(const suspect *program, finding *findings, const shrink_settings *shrinking) {
    bool has_come_twice = findings->verdict == TIME_OUT; // or the hunt would not have counted it
    findings->repeats = has_come_twice || fails_again(program, &findings->failure);
    if (findings->repeats)
        study_lasting_failure(program, findings, shrinking);
    if (findings->failure.order.is_checked)
        finish_checked_failure(program, findings);
}
