#include "tester/report/row.h"

#include "os/paths.h"
#include "tester/report/describe_result.h"
#include "util/lines.h"
#include "util/string_buffer.h"

// These keep a cause to about one line of a wide terminal.
enum { MAX_MESSAGE_BYTES = 160, MAX_LISTED_VALUES = 8 };

static const char *mistake_label(arena *memory, const judge_result *tests) {
    if (tests->failed_test.is_hack)
        return arena_printf(memory, "hacked by %s", tests->failed_test.name);
    if (tests->mistake.label)
        return arena_strdup_or_null(memory, tests->mistake.label);
    if (!tests->is_repeatable)
        return "does not repeat";
    return tests->failure.run.sanitizer_report.length > 0 ? "sanitizer error" : NULL;
}

static bool lacks_sanitizers(const tester_result *result) {
    return language_has_sanitizers(result) && !result->sanitized.has_sanitizers;
}

static const char *describe_untested(arena *memory, const tester_result *result,
                                     const tester_settings *settings) {
    const char *restrictions = describe_restrictions(memory, settings);
    if (!lacks_sanitizers(result))
        return restrictions;
    return restrictions ? arena_printf(memory, "%s, no sanitizers", restrictions) : "no sanitizers";
}

// ---- The cause

// Returns the last line that is not blank, or an empty span.
static span last_line_of(span text) {
    span last = span_of("");
    while (text.length > 0) {
        span line = without_leading_space(next_line(&text));
        if (line.length > 0)
            last = line;
    }
    return last;
}

// Quotes a line that a program or a compiler wrote, which may have any length.
static const char *shorten_line(arena *memory, span line) {
    size_t length = 0;
    while (length < line.length && length < MAX_MESSAGE_BYTES)
        length += enig_first_character(subspan(line, length, line.length)).length;
    const char *kept = arena_strndup(memory, subspan(line, 0, length));
    return length < line.length ? arena_printf(memory, "%s...", kept) : kept;
}

static const char *describe_compile_error(arena *memory, const tester_result *result) {
    if (result->tests.mistake.label)
        return result->tests.mistake.sentence;
    const char *first_error = result->normal.first_error;
    // The row has the file's path already, so the line keeps only its base name.
    const char *path = submission_name(result->submission);
    if (prefix_length(span_of(first_error), path))
        first_error += base_name(path) - path;
    return shorten_line(memory, span_of(first_error));
}

static const char *describe_wrong_answer(arena *memory, const trial *failure, game_rules rules) {
    string_buffer text = string_buffer_new(memory);
    string_buffer_printf(&text, "expected %s but got %s for ", expected_answer(failure, rules),
                         enig_quote(failure->answers.wrong_token).text);
    test_case array = case_at(&failure->input, failure->answers.first_wrong_case);
    if (array.n > MAX_LISTED_VALUES) {
        string_buffer_printf(&text, "an array of %s", format_count(array.n, "value").text);
        return text.text;
    }
    string_buffer_printf(&text, "the array [");
    for (size_t i = 0; i < array.n; i++)
        string_buffer_printf(&text, "%s%s", i > 0 ? " " : "", format_number(array.values[i]).text);
    string_buffer_append_char(&text, ']');
    return text.text;
}

static const char *describe_crash_in_one_line(arena *memory, const tester_result *result) {
    const char *how_it_ended = describe_failed_run(memory, result);
    const run_result *run = &result->tests.failure.run;
    span message = result->crash.message;
    if (message.length == 0)
        message = last_line_of(run->standard_error);
    if (message.length == 0)
        return arena_strdup_or_null(memory, how_it_ended);
    return arena_printf(memory, "%s: %s", how_it_ended, shorten_line(memory, message));
}

static const char *describe_wrong_token_count(arena *memory, const trial *failure) {
    const char *counts = arena_printf(memory, "expected %s but got %s",
                                      format_count(case_count(&failure->input), "answer").text,
                                      format_count(failure->answers.token_count, "token").text);
    if (failure->answers.token_count == 0)
        return counts;
    span output = failure->run.output;
    output = without_leading_space(output);
    return arena_printf(memory, "%s, starting with %s", counts,
                        enig_quote(next_line(&output)).text);
}

static const char *describe_symptom(arena *memory, const tester_result *result, game_rules rules) {
    const trial *failure = &result->tests.failure;
    if (failure->verdict == WRONG_ANSWER)
        return describe_wrong_answer(memory, failure, rules);
    if (failure->verdict == CRASH)
        return describe_crash_in_one_line(memory, result);
    if (is_limit_verdict(failure->verdict))
        return describe_failed_run(memory, result);
    if (failure->verdict == MISSING_OUTPUT && result->crash.message.length > 0) // a thread has died
        return shorten_line(memory, result->crash.message);
    return describe_wrong_token_count(memory, failure);
}

static const char *describe_failure(arena *memory, const tester_result *result, game_rules rules) {
    const judge_result *tests = &result->tests;
    const char *cause = arena_strdup_or_null(memory, tests->mistake.sentence);
    if (!cause)
        cause = describe_symptom(memory, result, rules);
    if (tests->failed_test.is_hack)
        cause = arena_printf(memory, "hacked by %s: %s", tests->failed_test.name, cause);
    if (!tests->is_repeatable)
        cause = arena_printf(memory, "%s (the failure does not repeat)", cause);
    return cause;
}

static const char *describe_pass(arena *memory, const tester_result *result) {
    const char *mode = describe_build_mode(memory, result);
    if (!lacks_sanitizers(result))
        return mode ? mode : "";
    return arena_printf(memory, "%s%stested with no sanitizers", mode ? mode : "",
                        mode ? "; " : "");
}

static const char *describe_not_judged(arena *memory, const tester_result *result,
                                       const tester_settings *settings) {
    bool needs_advice = settings->confinement && mentions_denied_permission(result) &&
                        !strstr(result->reason, "--allow-read");
    const char *advice = "; if every student may use that file, name it with --allow-read";
    return arena_printf(memory, "%s%s", result->reason, needs_advice ? advice : "");
}

static const char *describe_cause(arena *memory, const tester_result *result,
                                  const tester_settings *settings) {
    switch (result->verdict) {
    case PASSED:
        return describe_pass(memory, result);
    case NOT_JUDGED:
        return describe_not_judged(memory, result, settings);
    case COMPILE_ERROR:
        return describe_compile_error(memory, result);
    default:
        return describe_failure(memory, result, settings->plan.rules);
    }
}

// ---- Rows

result_row make_result_row(arena *memory, const tester_result *result,
                           const tester_settings *settings) {
    result_row row = {
        .file = arena_strdup_or_null(memory, submission_name(result->submission)),
        .verdict = result->verdict,
        .cause = describe_cause(memory, result, settings),
    };
    for (size_t i = 0; i < result->notes.count; i++)
        row.cause = arena_printf(memory, "%s; %s", row.cause, result->notes.items[i]);
    if (result->verdict == NOT_JUDGED)
        row.reason = row.cause;
    if (result->verdict == PASSED)
        row.partial = describe_untested(memory, result, settings);
    if (has_failing_input(result))
        row.stage = settings->user_input_count > 0 ? 0 : result->tests.failed_test.stage + 1;
    if (has_failing_input(result) ||
        (result->verdict == COMPILE_ERROR && result->tests.mistake.label)) {
        row.mistake = mistake_label(memory, &result->tests);
        row.diagnosis = arena_strdup_or_null(memory, result->tests.mistake.sentence);
    }
    return row;
}
