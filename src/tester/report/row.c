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

static const char *extend_cause(arena *memory, const char *cause, const char *addition) {
    size_t length = strlen(cause);
    if (length == 0)
        return addition;
    bool ends_in_full_stop = cause[length - 1] == '.' && !strstr(cause, "...");
    return arena_printf(memory, "%.*s; %s", (int)(length - ends_in_full_stop), cause, addition);
}

static const char *describe_pass(arena *memory, const tester_result *result) {
    const char *cause = "";
    if (result->normal.mode > 0)
        cause =
            arena_printf(memory, "built as %s", result->language->modes[result->normal.mode].name);
    return lacks_sanitizers(result) ? extend_cause(memory, cause, "tested with no sanitizers")
                                    : cause;
}

// Returns NULL unless a student was denied a permission.
static const char *explain_denial(const tester_result *result, const tester_settings *settings) {
    if (!settings->confinement || !mentions_denied_permission(result))
        return NULL;
    if (result->verdict != NOT_JUDGED)
        return "a student may read only their own files, and write only in the working directory";
    if (strstr(result->reason, "--allow-read"))
        return NULL;
    return "if every student may use that file, name it with --allow-read";
}

static const char *describe_cause(arena *memory, const tester_result *result,
                                  const tester_settings *settings) {
    switch (result->verdict) {
    case PASSED:
        return describe_pass(memory, result);
    case NOT_JUDGED:
        return arena_strndup(memory, span_of(result->reason));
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
        .is_no_program = is_no_program(result),
    };
    const char *denial = explain_denial(result, settings);
    if (denial)
        row.cause = extend_cause(memory, row.cause, denial);
    for (size_t i = 0; i < result->notes.count; i++)
        row.cause = extend_cause(memory, row.cause, result->notes.items[i]);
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

// A stub that prints NO ranks above a solution with a typo. So the cause also names any program
// that stopped before it could show what it does.
void add_student_files(arena *memory, result_row *row, const result_row *files, size_t count) {
    row->files = files;
    row->file_count = count;
    if (row->verdict == PASSED || row->verdict == NOT_JUDGED)
        return;
    for (const result_row *other = files; other < files + count; other++) {
        bool has_stopped = other->verdict == COMPILE_ERROR || other->verdict == CRASH;
        if (!has_stopped || other->is_no_program || strcmp(other->file, row->file) == 0)
            continue;
        row->cause =
            extend_cause(memory, row->cause,
                         arena_printf(memory, "also %s in %s", verdict_name(other->verdict),
                                      path_within_student(other)));
    }
}
