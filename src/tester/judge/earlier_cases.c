// Finds out whether a case fails only in the company of others. That has several causes, such as a
// total that is not reset, a case that is read only in part, or memory that is reused; no run tells
// them apart, so none is named.
#include "tester/judge/diagnose.h"

// A crash that needs more cases than this may just as well come of their number.
enum { MOST_CASES_TRIED_ALONE = 4 };

static const char label[] = "fails after another case";

static bool passes_alone(const judge_target *program, const trial *failure, size_t index) {
    test_input one = test_input_slice(&failure->input, index, index + 1);
    return verdict_on(program, one,
                      default_run_options(program, failure->options.uses_sanitizers)) == PASSED;
}

diagnosis diagnose_earlier_cases(arena *texts, const judge_target *program, const trial *failure) {
    size_t first_wrong_case = failure->answers.first_wrong_case;
    if (first_wrong_case == 0 || !passes_alone(program, failure, first_wrong_case))
        return (diagnosis){0};
    const char *earlier =
        first_wrong_case == 1 ? "case 1" : arena_printf(texts, "cases 1 to %zu", first_wrong_case);
    return (diagnosis){label, arena_printf(texts, "Case %zu passes alone, and fails after %s.",
                                           first_wrong_case + 1, earlier)};
}

diagnosis diagnose_company(const judge_target *program, const trial *failure) {
    size_t cases = case_count(&failure->input);
    if (cases < 2 || cases > MOST_CASES_TRIED_ALONE)
        return (diagnosis){0};
    for (size_t index = 0; index < cases; index++)
        if (!passes_alone(program, failure, index))
            return (diagnosis){0};
    return (diagnosis){label, "Each case passes alone, and together they fail."};
}
