#include "judge/study.h"

#include "judge/leaks.h"
#include "judge/shrink.h"
#include "judge/slowness.h"
#include "toolchain/sanitizers.h"

// Once, or a few times if that is quick, since chance repeats too.
static bool fails_again(hunt *found, const suspect *program) {
    enum { MOST_REPEATS = 5 };
    double seconds_left = 0.5;
    for (int i = 0; i < MOST_REPEATS && seconds_left > 0; i++) {
        if (hunt_run_again(found, program) == PASSED)
            return false;
        seconds_left -= found->spare->run->seconds + found->spare->run->slept;
    }
    return true;
}

// The few answers up to a first failure fit several mistakes, and others that have no name.
static void narrow_mistakes(hunt *found) {
    if (!found->mistakes)
        return;
    game_rules rules = found->program.rules;
    plan_medley(&(plan){rules, found->seed, found->most, .input = &found->spare->input});
    trial_run(found->spare, &found->program);
    found->mistakes = mistakes_matching(found->mistakes, found->spare, rules);
}

static void shrink_failure(study *result, hunt *found, shrinker shrinking) {
    shrink(&shrinking);
    if (shrinking.best != found->latest)
        hunt_exchange_trials(found);
    result->shrinking = shrinking.stopped ? SHRINKING_STOPPED : SHRUNK;
    found->mistakes = mistakes_matching(found->mistakes, found->latest, found->program.rules);
    if (shrinking.gains > 0 && ran_to_its_end(found->latest->verdict))
        result->repeats = fails_again(found, &shrinking.program);
}

// The checked program's frames went unnamed while it was shrunk. And the user will want to know
// what their usual build does.
static void finish_checked_failure(study *result, hunt *found) {
    set_sanitizer_options(true);
    if (hunt_run_again(found, &found->checks.program) == found->latest->verdict)
        hunt_exchange_trials(found);
    result->ordinary = hunt_run_again(found, &found->program);
}

study study_failure(hunt *found, double shrink_seconds,
                    void (*on_shrinking)(const batch *smallest)) {
    const suspect *program = found->failed_checked ? &found->checks.program : &found->program;
    study result = {.shrinking = NOT_SHRUNK, .ordinary = NOT_JUDGED};
    if (found->failed_checked) {
        set_sanitizer_options(false);
        found->mistakes = 0;
    }
    on_shrinking(&found->latest->input);
    result.repeats = fails_again(found, program);
    if (!result.repeats)
        return result;
    narrow_mistakes(found);

    if (found->latest->run->end == CHILD_OUT_OF_TIME) {
        slowness cause = diagnose_slowness(found);
        result.diagnosis = cause.words;
        result.blames_a_shape = cause.blames_a_shape;
        if (cause.needs_its_size) {
            result.shrinking = NEEDS_ITS_SIZE;
            return result;
        }
    }
    shrink_failure(&result, found,
                   (shrinker){*program, found->latest, found->spare, shrink_seconds,
                              found->most.value, .on_run = on_shrinking});
    if (result.repeats && !*result.diagnosis.text)
        result.diagnosis = diagnose_leak(found->latest, found->spare, program);
    if (found->failed_checked)
        finish_checked_failure(&result, found);
    return result;
}
