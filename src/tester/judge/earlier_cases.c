// Finds out whether a case fails only in the company of others. That has several causes, such as a
// total that is not reset, a case that is read only in part, or memory that is reused; no run tells
// them apart, so none is named.
#include "tester/judge/diagnose.h"

// A crash that needs more cases than this may just as well come of their number.
enum { MOST_CASES_TRIED_ALONE = 4 };

static const char label[] = "fails after another case";

static bool passes_alone(const suspect *program, const trial *failure, size_t index) {
    batch one = batch_part(&failure->input, index, index + 1);
    return verdict_on(program, one, usual_order(program, failure->order.is_checked)) == PASSED;
}

diagnosis diagnose_earlier_cases(arena *texts, const suspect *program, const trial *failure) {
    size_t culprit = failure->answers.culprit;
    if (culprit == 0 || !passes_alone(program, failure, culprit))
        return (diagnosis){0};
    const char *earlier = culprit == 1 ? "case 1" : formatted(texts, "cases 1 to %zu", culprit);
    return (diagnosis){label, formatted(texts, "Case %zu passes alone, and fails after %s.",
                                        culprit + 1, earlier)};
}

diagnosis diagnose_company(const suspect *program, const trial *failure) {
    size_t cases = batch_cases(&failure->input);
    if (cases < 2 || cases > MOST_CASES_TRIED_ALONE)
        return (diagnosis){0};
    for (size_t index = 0; index < cases; index++)
        if (!passes_alone(program, failure, index))
            return (diagnosis){0};
    return (diagnosis){label, "Each case passes alone, and together they fail."};
}
