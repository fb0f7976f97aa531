// A failure's report states only what the runs showed, and does not reveal the solution.
#include "tester/report/failure.h"

#include "os/terminal.h"
#include "tester/report/describe_result.h"

bool fits_in_report(const test_input *input) {
    if (value_count(input) > MAX_SHOWN_LINE_BYTES)
        return false;
    arena memory = {0};
    bool fits = test_input_text(&memory, input).length <= MAX_SHOWN_LINE_BYTES;
    arena_free(&memory);
    return fits;
}

static void print_failure_verdict(const printer *self, const trial *failure) {
    if (failure->verdict == WRONG_ANSWER)
        print_verdict_line(self, " in case %zu of %zu", failure->answers.first_wrong_case + 1,
                           case_count(&failure->input));
    else
        print_verdict_line(self, ": %s", describe_failed_run(self->memory, self->result));
}

// ---- The input and the output

static bool is_smallest_valid_input(const test_input *input) {
    return value_count(input) == 1 && input->values.values[0] == 1;
}

static const char *shrinking_remark(const printer *self) {
    const judge_result *tests = &self->result->tests;
    if (tests->shrink_status == NEEDS_LARGE_INPUT)
        return " (not shrunk, because only a large input is slow)";
    bool may_shrink_further = tests->shrink_status == SHRINKING_STOPPED && tests->is_repeatable &&
                              !is_smallest_valid_input(&tests->failure.input);
    if (!may_shrink_further)
        return "";
    return self->options->was_interrupted ? " (shrinking was interrupted)"
                                          : " (shrinking ran out of time; see --shrink-time)";
}

static void print_input(const printer *self, const test_input *input) {
    const char *file = self->options->input_file;
    const char *saved_in = "";
    if (file)
        saved_in =
            arena_printf(self->memory, ", saved in %s", shell_quote_if_needed(self->memory, file));
    const char *summary = arena_printf(
        self->memory, "%s, %s%s%s", format_count(case_count(input), "case").text,
        format_count(value_count(input), "value").text, shrinking_remark(self), saved_in);
    print_unwrapped_entry(self, "Input:", summary);
    if (fits_in_report(input))
        print_lines(self->options->out, test_input_text(self->memory, input), SIZE_MAX);
}

static void print_wrong_answer(const printer *self, const trial *failure) {
    print_entry(self, "Expected:", "%s for case %zu",
                expected_answer(failure, self->settings->plan.rules),
                failure->answers.first_wrong_case + 1);
    span got = failure->answers.wrong_token;
    print_entry(self, "Got:", "%s%s", enig_quote(got).text,
                is_yes_or_no(got) ? "" : ", but an answer is the word YES or NO");
}

// A killed program loses the output that was still in its buffer. So missing answers prove nothing,
// and a short last token may be the start of a right answer.
static bool has_unexpected_token(const trial *failure) {
    span output = failure->run.output;
    span token = failure->answers.wrong_token;
    if (token.length == 0 || is_yes_or_no(token))
        return false;
    bool is_last = token.text + token.length == output.text + output.length;
    return !is_last || token.length >= strlen("YES");
}

static void print_output(const printer *self, const trial *failure) {
    const run_result *run = &failure->run;
    if (failure->verdict == WRONG_ANSWER)
        print_wrong_answer(self, failure);
    else if (run_succeeded(run) || has_unexpected_token(failure) || run->status == RUN_STDOUT_LIMIT)
        print_head(self, "Its output:", run->output);
    else if (all_answers_are_right(failure->answers, &failure->input) &&
             run->sanitizer_report.length == 0)
        print_entry(self, "Got:", "every answer right, but the program did not exit normally");
}

// Standard error may show why a program did not finish. After a wrong answer or extra output, it is
// only debug output and is not shown.
static void print_crash_cause_or_stderr(const printer *self, const trial *failure) {
    span cause = self->result->crash.lines;
    if (cause.length > 0)
        print_head_and_tail(self, "The cause:", cause);
    else if (failure->verdict != WRONG_ANSWER && failure->verdict != EXTRA_OUTPUT)
        print_head_and_tail(self, "Its standard error:", failure->run.standard_error);
}

// ---- What further runs showed

static const char *note_on_reruns(const judge_result *tests) {
    if (!tests->is_repeatable)
        return "This failure does not repeat: the same input passed on another run.";
    if (tests->normal_build_verdict != PASSED)
        return NULL;
    if (tests->failure.run.sanitizer_report.length > 0)
        return "Without sanitizers the program passed this input, but on a judge it may fail.";
    return "Only the sanitizer build fails here, so the answer depends on how the program is "
           "built.";
}

static void print_analysis(const printer *self) {
    const tester_result *result = self->result;
    print_head(self, "The compiler warns:", result->normal.warnings);
    if (result->tests.mistake.label)
        print_entry(self, "Mistake:", "%s", result->tests.mistake.sentence);
    const char *note = note_on_reruns(&result->tests);
    if (note)
        print_entry(self, "Note:", "%s", note);
    const char *sanitizer_error = result->sanitized.status.toolchain_error;
    if (sanitizer_error && !self->options->was_interrupted)
        print_entry(self, "Note:", "The sanitizer build failed: %s.", sanitizer_error);
}

static void print_failed_test(const printer *self) {
    const test_info *test = &self->result->tests.failed_test;
    if (self->settings->user_input_count > 0) {
        if (self->settings->user_input_count > 1)
            print_entry(self, "Failed:", "the input %s", test->name);
        return;
    }
    size_t stage_count = plan_stage_count(&self->settings->plan);
    if (test->is_hack)
        print_entry(self, "Failed:", "stage %zu of %zu, on the hack %s. %s.", test->stage + 1,
                    stage_count, test->name, test->purpose.text);
    else
        print_entry(self, "Failed:", "stage %zu of %zu: %s", test->stage + 1, stage_count,
                    plan_stage_name(test->stage));
}

void print_failure(const printer *self) {
    const trial *failure = &self->result->tests.failure;
    print_failure_verdict(self, failure);
    print_input(self, &failure->input);
    print_output(self, failure);
    print_crash_cause_or_stderr(self, failure);
    print_analysis(self);
    print_failed_test(self);
}
