// Finds out whether a case fails only when other cases come before it. Possible causes are a total
// that is not reset, a case that is only partly read, and memory that is reused. No run can tell
// these causes apart, so the diagnosis names none of them.
#include "tester/judge/diagnose.h"

// If a crash needs more cases than this, the number of cases is just as likely to be the cause.
enum { MAX_CASES_TO_RUN_ALONE = 4 };

static const char label[] = "fails after another case";

static bool passes_alone(const judge_target *program, const trial *failure, size_t case_index) {
    test_input single_case = test_input_slice(&failure->input, case_index, case_index + 1);
    run_options options = default_run_options(program, failure->options.uses_sanitizers);
    return run_for_verdict(program, single_case, options) == PASSED;
}

diagnosis diagnose_wrong_answer_after_other_cases(arena *memory, const judge_target *program,
                                                  const trial *failure) {
    size_t first_wrong_case = failure->answers.first_wrong_case;
    if (first_wrong_case == 0 || !passes_alone(program, failure, first_wrong_case))
        return (diagnosis){0};
    const char *earlier_cases =
        first_wrong_case == 1 ? "case 1" : arena_printf(memory, "cases 1 to %zu", first_wrong_case);
    const char *sentence =
        arena_printf(memory, "Case %zu passes when it is the only case, but fails after %s.",
                     first_wrong_case + 1, earlier_cases);
    return (diagnosis){label, sentence};
}

diagnosis diagnose_crash_after_other_cases(const judge_target *program, const trial *failure) {
    size_t cases = case_count(&failure->input);
    if (cases < 2 || cases > MAX_CASES_TO_RUN_ALONE)
        return (diagnosis){0};
    for (size_t case_index = 0; case_index < cases; case_index++)
        if (!passes_alone(program, failure, case_index))
            return (diagnosis){0};
    return (diagnosis){label, "Each case passes when it is the only case, but the program crashes "
                              "when they are in one input."};
}
