// The report on an input that has failed. It says what the runs showed, and does not give the
// solution away.
#include "tester/crash_summary.h"
#include "tester/report/printer.h"

bool fits_in_a_report(const test_input *input) {
    arena memory = {0};
    bool fits =
        value_count(input) <= SHOWN_BYTES && test_input_text(&memory, input).length <= SHOWN_BYTES;
    arena_free(&memory);
    return fits;
}

// ---- The verdict

static const char *crash_in_words(const page *self, const run_result *run, crash_story story) {
    if (story.place)
        return arena_printf(self->memory, "a check failed at %s", story.place);
    if (run->sanitizer_report.length > 0)
        return "a check failed";
    if (run->status == RUN_KILLED)
        return run->error;
    return arena_printf(self->memory, "exit status %u", (unsigned)run->exit_status);
}

static const char *limit_in_words(const page *self, const trial *failed) {
    run_limits limits = failed->options.limits;
    switch (failed->run.status) {
    case RUN_STDOUT_LIMIT:
        return arena_printf(self->memory, "more than %u MiB on standard output",
                            (unsigned)(limits.output >> 20));
    case RUN_STDERR_LIMIT:
        return arena_printf(self->memory, "more than %d MiB on standard error",
                            MAX_STDERR_OR_FILE_BYTES >> 20);
    case RUN_FILE_LIMIT:
        return arena_printf(self->memory, "more than %d MiB in files",
                            MAX_STDERR_OR_FILE_BYTES >> 20);
    case RUN_MEMORY_LIMIT:
        return arena_printf(self->memory, "more than %u MB", megabytes(limits.memory));
    case RUN_CPU_LIMIT:
        return arena_printf(self->memory, "still running after %g s of CPU time", limits.seconds);
    default:
        return arena_printf(self->memory,
                            "still running after %g s asleep, or waiting for something",
                            limits.idle_seconds);
    }
}

static void print_verdict(const page *self, const trial *failed, crash_story story) {
    size_t cases = case_count(&failed->input);
    if (failed->verdict == WRONG_ANSWER)
        print_headline(self, WRONG_ANSWER, " in case %zu of %zu",
                       failed->answers.first_wrong_case + 1, cases);
    else if (failed->verdict == CRASH)
        print_headline(self, CRASH, ": %s", crash_in_words(self, &failed->run, story));
    else if (is_limit_verdict(failed->verdict))
        print_headline(self, failed->verdict, ": %s", limit_in_words(self, failed));
    else
        print_headline(self, failed->verdict, ": %s for %s",
                       format_count(failed->answers.tokens, "token").text,
                       format_count(cases, "case").text);
}

// ---- The input and the output

static const char *shrinking_in_words(const page *self) {
    const judge_result *findings = &self->result->findings;
    if (findings->shrinking == NEEDS_ITS_SIZE)
        return " (not shrunk: it needs its size)";
    bool is_least =
        value_count(&findings->failure.input) == 1 && findings->failure.input.values.values[0] == 1;
    if (findings->shrinking != SHRINKING_STOPPED || !findings->repeats || is_least)
        return "";
    return self->how->was_interrupted ? " (shrinking was interrupted)"
                                      : " (shrinking ran out of time; see --shrink-time)";
}

static void print_input(const page *self, const test_input *input) {
    const char *file = self->how->saved_in;
    const char *where = file ? arena_printf(self->memory, ", saved in %s",
                                            shell_quote_if_needed(self->memory, file))
                             : "";
    print_command(self, "Input:",
                  arena_printf(self->memory, "%s, %s%s%s",
                               format_count(case_count(input), "case").text,
                               format_count(value_count(input), "value").text,
                               shrinking_in_words(self), where));
    if (fits_in_a_report(input))
        print_lines(self->how->to, test_input_text(self->memory, input), SIZE_MAX);
}

static void print_wrong_answer(const page *self, const trial *failed) {
    size_t first_wrong_case = failed->answers.first_wrong_case;
    bool wins =
        first_player_wins(case_at(&failed->input, first_wrong_case), self->settings->inputs.rules);
    print_entry(self, "Expected:", "%s for case %zu", wins ? "YES" : "NO", first_wrong_case + 1);
    print_entry(self, "Got:", "%s%s", enig_quote(failed->answers.got).text,
                is_an_answer(failed->answers.got) ? "" : ", but an answer is the word YES or NO");
}

// A program that is stopped loses what was still in its buffer, so a missing answer tells nothing,
// and a last word may be cut short.
static void print_output(const page *self, const trial *failed) {
    span output = failed->run.output;
    span got = failed->answers.got;
    bool may_be_cut =
        got.length < strlen("YES") && got.text + got.length == output.text + output.length;
    bool has_other_words = got.length > 0 && !is_an_answer(got) && !may_be_cut;
    if (failed->verdict == WRONG_ANSWER)
        print_wrong_answer(self, failed);
    else if (run_succeeded(&failed->run) || has_other_words ||
             failed->run.status == RUN_STDOUT_LIMIT)
        print_excerpt(self, "Its output:", output, SHOWN_LINES);
    else if (is_all_right(failed->answers, &failed->input) &&
             failed->run.sanitizer_report.length == 0)
        print_entry(self, "Got:", "every answer right, but no clean end");
}

// Standard error may say why a program did not finish. Beside a wrong answer it is only chatter.
static void print_errors(const page *self, const trial *failed, span errors, crash_story story) {
    const size_t at_each_end = SHOWN_LINES / 2;
    if (story.lines.length > 0)
        print_excerpt(self, "The cause:", both_ends(self->memory, story.lines, at_each_end),
                      SIZE_MAX);
    else if (failed->verdict != WRONG_ANSWER && failed->verdict != EXTRA_OUTPUT)
        print_excerpt(self, "Its standard error:", both_ends(self->memory, errors, at_each_end),
                      SIZE_MAX);
}

// ---- What further runs showed

static void print_clues(const page *self, const trial *failed) {
    const tester_result *result = self->result;
    const judge_result *findings = &result->findings;
    print_excerpt(self, "The compiler warns:", result->plain.warnings, SHOWN_LINES);
    if (findings->mistake.label)
        print_entry(self, "Mistake:", "%s", findings->mistake.sentence);
    if (!findings->repeats)
        print_entry(self,
                    "Note:", "This failure does not repeat: the same input passed on another run.");
    else if (findings->normal_build_verdict == PASSED && failed->run.sanitizer_report.length > 0)
        print_entry(self, "Note:",
                    "The ordinary build answered this input rightly, but a judge's build may not.");
    else if (findings->normal_build_verdict == PASSED)
        print_entry(self, "Note:",
                    "Only the build with checks fails here, so the answer depends on the build.");
    if (result->checked.outcome == TOOLCHAIN_ERROR && !self->how->was_interrupted)
        print_entry(self, "Note:", "The build with checks was not made: %s.",
                    result->checked.error);
}

static void print_stage(const page *self) {
    const test_info *step = &self->result->findings.step;
    if (self->settings->only_input)
        return;
    size_t stages = plan_stage_count(&self->settings->inputs);
    if (step->is_hack)
        print_entry(self, "Failed:", "stage %zu of %zu, on the hack %s. %s.", step->stage + 1,
                    stages, step->name, step->purpose.text);
    else
        print_entry(self, "Failed:", "stage %zu of %zu: %s", step->stage + 1, stages,
                    plan_stage_name(step->stage));
}

void print_failure(const page *self) {
    const tester_result *result = self->result;
    const trial *failed = &result->findings.failure;
    run_result run = failed->run;
    run.errors = restore_source_name(self->memory, &result->plain, name_of(result), run.errors);
    crash_story story = tell_of_crash(self->memory, &run, result->in, result->plain.source_names);

    print_verdict(self, failed, story);
    print_input(self, &failed->input);
    print_output(self, failed);
    print_errors(self, failed, run.errors, story);
    print_clues(self, failed);
    print_stage(self);
    print_conditions(self);
    if (!self->how->saved_in && !fits_in_a_report(&failed->input))
        return;
    if (failed->verdict == WRONG_ANSWER && is_an_answer(failed->answers.got))
        print_command(self, "Explain:", command_to_explain(self, failed->answers.first_wrong_case));
    print_command(self, "Again:", command_to_try_again(self));
}
