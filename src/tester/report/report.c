// Puts a report together. failure.c has the details of a failing input.
#include "tester/report/report.h"

#include "os/terminal.h"
#include "testdata/validate.h"
#include "tester/report/describe_result.h"
#include "tester/report/failure.h"
#include "tester/report/suggested_commands.h"

#include <ctype.h>

enum { MAX_COMPILER_LINES = 40 };

// The report of a pass has a warning if the program used more than this fraction of a limit,
// because a judge may be twice as slow.
static const double warning_fraction = 0.5;

// ---- A pass

static void print_sanitizer_coverage(const printer *self) {
    if (!language_has_sanitizers(self->result))
        return;
    const built_program *sanitized = &self->result->sanitized;
    const char *why_none = sanitized->why_no_sanitizers;
    if (!why_none)
        why_none = "this toolchain has no sanitizers that work here";
    if (!sanitized->has_sanitizers && !sanitized->has_library_checks) {
        print_entry(self, "Checks:", "none: %s", why_none);
        return;
    }
    const char *checks = "the sanitizers";
    if (!sanitized->has_sanitizers)
        checks = arena_printf(self->memory, "the C++ library's checks; %s", why_none);
    else if (sanitized->has_library_checks)
        checks = "the sanitizers and the C++ library's checks";

    const judge_result *tests = &self->result->tests;
    const char *skipped = "";
    if (tests->skipped_sanitizer_runs > 0)
        skipped = arena_printf(self->memory, "; %zu skipped, for lack of time or memory",
                               tests->skipped_sanitizer_runs);
    print_entry(self, "Checks:", "%s also ran with %s%s",
                format_count(tests->sanitizer_runs, "input").text, checks, skipped);
}

static void warn_if_near_limit(const printer *self, const peak_usage *peak, double limit,
                               const char *resource) {
    if (peak->amount <= warning_fraction * limit)
        return;
    const char *input = peak->test.name;
    if (self->settings->user_input_count == 0)
        input =
            arena_printf(self->memory, "an input of stage %zu: %s", peak->test.stage + 1,
                         peak->test.is_hack ? peak->test.name : plan_stage_name(peak->test.stage));
    print_entry(self, "Warning:", "The program used %d%% of the %s limit on %s.",
                (int)(100 * peak->amount / limit), resource, input);
}

static void print_pass(const printer *self) {
    const judge_result *tests = &self->result->tests;
    const char *restrictions = describe_restrictions(self->memory, self->settings);
    const char *partial = "";
    if (restrictions)
        partial = arena_printf(self->memory, " (partial: %s)", restrictions);
    print_verdict_line(self, "%s: %s, in at most %.2f s and %u MB", partial,
                       format_count(tests->passed_runs, "input").text, tests->peak_seconds.amount,
                       to_megabytes((uint64_t)tests->peak_memory.amount));
    print_sanitizer_coverage(self);
    warn_if_near_limit(self, &tests->peak_seconds, self->settings->limits.seconds, "time");
    warn_if_near_limit(self, &tests->peak_memory, (double)self->settings->limits.memory, "memory");
}

// ---- A source that did not run

static void print_compile_error(const printer *self) {
    const built_program *program = &self->result->normal;
    print_verdict_line(self, "%s", "");
    print_lines(self->options->out, program->status.log, MAX_COMPILER_LINES);
    if (self->result->tests.mistake.label)
        print_entry(self, "Mistake:", "%s", self->result->tests.mistake.sentence);
    if (program->compiler)
        print_entry(self, "Compiler:", "%s", program->compiler);
    if (program->modes_tried)
        print_entry(self, "Tried:", "%s", program->modes_tried);
    if (program->compiler_variable)
        print_entry(self, "Note:", "The environment variable %s selects the compiler.",
                    program->compiler_variable);
}

static void print_not_judged(const printer *self) {
    print_verdict_line(self, "%s", "");
    print_entry(self, "Reason:", "%s", self->result->reason);
    print_lines(self->options->out, self->result->log, MAX_COMPILER_LINES);
}

// ---- Notes on how the test differed from a judge's

static void note_if_outside_contest_limits(const printer *self, const user_input *given) {
    arena scratch = {0};
    input_error error;
    if (!validate_text(test_input_text(&scratch, &given->input), &error)) {
        const char *place = "";
        if (error.case_number > 0)
            place = arena_printf(&scratch, " in case %s", format_number(error.case_number).text);
        print_entry(self, "Note:", "The input %s is outside the contest's limits%s: %s.",
                    given->name, place, error.message);
    }
    arena_free(&scratch);
}

static void note_denied_permission(const printer *self) {
    if (!mentions_denied_permission(self->result))
        return;
    if (self->settings->confinement)
        print_entry(self, "Note:",
                    "In a class, a program may read only its author's own files and those of the "
                    "system and the compiler. It may write only in its working directory, and has "
                    "no network. That may be why a permission was denied.");
    else if (self->result->submission.kind != SUBMISSION_COMMAND)
        print_entry(self, "Note:",
                    "On Linux, a run may write only in its own folder, which is its working "
                    "directory. That may be why a permission was denied.");
}

static void print_notes(const printer *self) {
    const tester_result *result = self->result;
    note_denied_permission(self);
    for (size_t i = 0; i < result->notes.count; i++)
        print_entry(self, "Note:", "%c%s.", toupper(result->notes.items[i][0]),
                    result->notes.items[i] + 1);
    if (result->verdict == COMPILE_ERROR || result->verdict == NOT_JUDGED)
        return;
    if (result->normal.mode > 0)
        print_entry(self, "Note:", "The source builds as %s, but not as %s.",
                    result->language->modes[result->normal.mode].name,
                    result->language->modes[0].name);
    for (size_t i = 0; i < self->settings->user_input_count; i++)
        note_if_outside_contest_limits(self, &self->settings->user_inputs[i]);
    if (result->limit_warning)
        print_entry(self, "Note:", "%s", result->limit_warning);
}

static void print_other_sources(const printer *self) {
    const result_row *row = self->options->student_row;
    for (size_t i = 0; row && i < row->file_count; i++) {
        const result_row *other = &row->files[i];
        const char *summary = other->is_no_program
                                  ? "it is not a program by itself, which is fine for a helper"
                                  : other->cause;
        if (strcmp(other->file, row->file) != 0)
            print_unwrapped_entry(
                self, "Also:",
                arena_printf(self->memory, "%s: %s%s%s", path_within_student(other),
                             verdict_name(other->verdict), *summary ? ": " : "", summary));
    }
}

void print_report(const tester_result *result, const tester_settings *settings,
                  const report_options *options) {
    arena memory = {0};
    printer self = {result, settings, options, &memory};
    if (result->verdict == PASSED)
        print_pass(&self);
    else if (result->verdict == COMPILE_ERROR)
        print_compile_error(&self);
    else if (result->verdict == NOT_JUDGED)
        print_not_judged(&self);
    else
        print_failure(&self);
    print_notes(&self);
    if (has_failing_input(result))
        print_suggested_commands(&self);
    print_other_sources(&self);
    arena_free(&memory);
}
