#include "tester/report/row.h"

#include "tester/report/describe_result.h"

static const char *copy_or_null(arena *memory, const char *text) {
    return text ? arena_strndup(memory, span_of(text)) : NULL;
}

static const char *mistake_label(arena *memory, const judge_result *tests) {
    if (tests->step.is_hack)
        return arena_printf(memory, "hacked by %s", tests->step.name);
    if (tests->mistake.label)
        return copy_or_null(memory, tests->mistake.label);
    if (!tests->repeats)
        return "does not repeat";
    return tests->failure.run.sanitizer_report.length > 0 ? "sanitizer error" : NULL;
}

static bool lacks_sanitizers(const tester_result *result) {
    return result->sanitizers.is_expected && !result->sanitizers.has_sanitizers;
}

static const char *describe_untested(arena *memory, const tester_result *result,
                                     const tester_settings *settings) {
    const char *restrictions = describe_restrictions(memory, settings);
    if (!lacks_sanitizers(result))
        return restrictions;
    return restrictions ? arena_printf(memory, "%s, no sanitizers", restrictions) : "no sanitizers";
}

result_row make_result_row(arena *memory, const tester_result *result,
                           const tester_settings *settings) {
    result_row row = {
        .file = copy_or_null(memory, submission_name(result->submission)),
        .verdict = result->verdict,
    };
    if (result->verdict == NOT_JUDGED)
        row.reason = copy_or_null(memory, result->reason);
    if (result->verdict == PASSED)
        row.partial = describe_untested(memory, result, settings);
    if (has_failing_input(result)) {
        row.stage = settings->only_input ? 0 : result->tests.step.stage + 1;
        row.mistake = mistake_label(memory, &result->tests);
        row.diagnosis = copy_or_null(memory, result->tests.mistake.sentence);
    }
    return row;
}
