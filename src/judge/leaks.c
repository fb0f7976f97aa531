#include "judge/leaks.h"

// A crash that needs more cases than this may just as well come of their number.
enum { MOST_CASES_TRIED_ALONE = 4 };

static bool passes_alone(const trial *failed, size_t index, trial *spare, const suspect *program) {
    trial_take_cases(spare, &failed->input, index, index + 1);
    return trial_run(spare, program) == PASSED;
}

phrase diagnose_leak(const trial *failed, trial *spare, const suspect *program) {
    static const char conclusion[] = ": something is kept between cases.";
    size_t culprit = failed->culprit;
    bool gave_an_answer = token_says(failed->got, true) || token_says(failed->got, false);
    if (failed->verdict == WRONG_ANSWER && gave_an_answer && culprit > 0) {
        if (!passes_alone(failed, culprit, spare, program))
            return (phrase){""};
        phrase earlier =
            culprit == 1 ? joined("case 1") : joined("cases 1 to ", number(culprit).text);
        return joined("Case ", number(culprit + 1).text, " passes alone, and fails after ",
                      earlier.text, conclusion);
    }

    // A crash does not tell which case it came in.
    size_t cases = failed->input.cases;
    if (failed->verdict != CRASH || cases < 2 || cases > MOST_CASES_TRIED_ALONE)
        return (phrase){""};
    for (size_t index = 0; index < cases; index++)
        if (!passes_alone(failed, index, spare, program))
            return (phrase){""};
    return joined("Each case passes alone, and together they fail", conclusion);
}
