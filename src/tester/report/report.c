// Puts a report together. failure.c has the details of a failing input.
#include "tester/report/report.h"

#include "os/terminal.h"
#include "testdata/validate.h"
#include "tester/report/describe_result.h"
#include "tester/report/failure.h"
#include "tester/report/suggested_commands.h"

enum { MAX_COMPILER_LINES = 40 };

// The report of a pass has a warning if the program used more than this fraction of a limit,
// because a judge may be twice as slow.
static const double warning_fraction = 0.5;

// ---- A pass

static void print_sanitizer_coverage(const printer *self) {
    sanitizer_summary sanitizers = self->result->sanitizers;
    if (!sanitizers.applies_to_language)
        return;
    const char *why_none = sanitizers.why_no_sanitizers;
    if (!why_none)
        why_none = "this toolchain has no sanitizers that work here";
    if (!sanitizers.has_sanitizers && !sanitizers.has_library_checks) {
        print_entry(self, "Checks:", "none: %s", why_none);
        return;
    }
    const char *checks = "the sanitizers";
    if (!sanitizers.has_sanitizers)
        checks = arena_printf(self->memory, "the C++ library's checks; %s", why_none);
    else if (sanitizers.has_library_checks)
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
        input = arena_printf(self->memory, "an input of stage %zu. %s", peak->test.stage + 1,
                             peak->test.purpose.text);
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

// ---- A compile error

static void print_compile_error(const printer *self) {
    const tester_result *result = self->result;
    print_verdict_line(self, "%s", "");
    print_lines(self->options->out, result->log, MAX_COMPILER_LINES);

    // The source may be right, and need a newer compiler than this machine has.
    compile_error_summary error = result->compile_error;
    if (error.compiler)
        print_entry(self, "Compiler:", "%s", error.compiler);
    if (error.standards_tried)
        print_entry(self, "Tried:", "%s", error.standards_tried);
    if (error.compiler_variable)
        print_entry(
            self, "Note:",
            "A judge may have a newer version. To use another, set the environment variable %s.",
            error.compiler_variable);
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

static void print_notes(const printer *self) {
    for (size_t i = 0; i < self->settings->user_input_count; i++)
        note_if_outside_contest_limits(self, &self->settings->user_inputs[i]);
    if (self->result->limit_warning)
        print_entry(self, "Note:", "%s", self->result->limit_warning);
}

void print_report(const tester_result *result, const tester_settings *settings,
                  const report_options *options) {
    arena memory = {0};
    printer self = {result, settings, options, &memory};
    if (result->verdict == COMPILE_ERROR) {
        print_compile_error(&self);
    } else if (result->verdict == PASSED) {
        print_pass(&self);
        print_notes(&self);
    } else {
        print_failure(&self);
        print_notes(&self);
        print_suggested_commands(&self);
    }
    arena_free(&memory);
}
