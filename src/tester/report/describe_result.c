#include "tester/report/describe_result.h"

#include "util/lines.h"

const char *verdict_name(verdict value) {
    static const char *const names[VERDICT_COUNT] = {
        [PASSED] = "PASSED",
        [WRONG_ANSWER] = "WRONG ANSWER",
        [EXTRA_OUTPUT] = "EXTRA OUTPUT",
        [MISSING_OUTPUT] = "MISSING OUTPUT",
        [CRASH] = "CRASH",
        [TIME_OUT] = "TIME-OUT",
        [MEMORY_LIMIT] = "MEMORY LIMIT",
        [OUTPUT_FLOOD] = "OUTPUT FLOOD",
        [COMPILE_ERROR] = "COMPILE ERROR",
        [NOT_JUDGED] = "NOT JUDGED",
    };
    return names[value];
}

unsigned to_megabytes(uint64_t bytes) {
    return (unsigned)((bytes + (1 << 20) - 1) >> 20);
}

const char *describe_restrictions(arena *memory, const tester_settings *settings) {
    const test_plan *plan = &settings->plan;
    if (settings->user_input_count > 0)
        return settings->user_input_count == 1 ? "only your input" : "only your inputs";
    if (is_capped(plan->caps))
        return arena_printf(memory, "at most %s in a case, values up to %s",
                            format_count(plan->caps.size, "value").text,
                            format_with_commas(plan->caps.value).text);
    return plan->has_hacks ? NULL : "no hacks";
}

static const char *describe_crash(arena *memory, const tester_result *result) {
    const run_result *run = &result->tests.failure.run;
    const char *location = result->crash.location;
    // After a failed assert() or an uncaught exception, the sanitizer only supplies the location.
    bool aborts_by_itself = result->crash.is_abort && result->tests.normal_build_verdict == CRASH;
    if (location && aborts_by_itself)
        return arena_printf(memory, "the program aborted at %s", location);
    if (location)
        return arena_printf(memory, "a sanitizer found an error at %s", location);
    if (run->sanitizer_report.length > 0)
        return "a sanitizer found an error";
    if (run->status == RUN_KILLED)
        return run->error;
    return arena_printf(memory, "exit status %u", (unsigned)run->exit_status);
}

static const char *describe_exceeded_limit(arena *memory, run_status status, run_limits limits) {
    const int max_mebibytes = MAX_STDERR_OR_FILE_BYTES >> 20;
    switch (status) {
    case RUN_STDOUT_LIMIT:
        return arena_printf(memory, "more than %u MiB on standard output",
                            (unsigned)(limits.output >> 20));
    case RUN_STDERR_LIMIT:
        return arena_printf(memory, "more than %d MiB on standard error", max_mebibytes);
    case RUN_FILE_LIMIT:
        return arena_printf(memory, "more than %d MiB in files", max_mebibytes);
    case RUN_MEMORY_LIMIT:
        return arena_printf(memory, "more than %u MB", to_megabytes(limits.memory));
    case RUN_CPU_LIMIT:
        return arena_printf(memory, "still running after %g s of CPU time", limits.seconds);
    default:
        return arena_printf(memory, "still running after %g s asleep, or waiting for something",
                            limits.idle_seconds);
    }
}

const char *describe_failed_run(arena *memory, const tester_result *result) {
    const trial *failure = &result->tests.failure;
    if (failure->verdict == CRASH)
        return describe_crash(memory, result);
    if (is_limit_verdict(failure->verdict))
        return describe_exceeded_limit(memory, failure->run.status, failure->options.limits);
    return arena_printf(memory, "%s for %s",
                        format_count(failure->answers.token_count, "token").text,
                        format_count(case_count(&failure->input), "case").text);
}

// Runtimes report EACCES by its text, in either letter case, or by a name of their own.
bool mentions_denied_permission(const tester_result *result) {
    static const char *const messages[] = {"ermission denied",      "PermissionError",
                                           "AccessDeniedException", "EACCES",
                                           "error reading ",        NULL};
    if (result->verdict == NOT_JUDGED)
        return result->language && (contains_any(span_of(result->reason), messages) ||
                                    contains_any(result->log, messages));
    return contains_any(result->tests.failure.run.standard_error, messages);
}

const char *expected_answer(const trial *failure, game_rules rules) {
    test_case wrong_case = case_at(&failure->input, failure->answers.first_wrong_case);
    return first_player_wins(wrong_case, rules) ? "YES" : "NO";
}
