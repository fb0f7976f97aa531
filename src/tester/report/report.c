// A pass, and a compile error.
#include "tester/report/printer.h"

enum { COMPILER_LINES = 40 };

// A judge may well be twice as slow, or count memory otherwise.
static const double worth_a_warning = 0.5;

const char *why_partial(arena *memory, const tester_settings *settings) {
    const test_plan *inputs = &settings->inputs;
    if (settings->only_input)
        return "only your input";
    if (!is_capped(inputs->most))
        return inputs->has_hacks ? NULL : "no hacks";
    return arena_printf(memory, "at most %s in a case, values up to %s",
                        format_count(inputs->most.size, "value").text,
                        format_with_commas(inputs->most.value).text);
}

static void print_checks(const page *self) {
    const tester_result *result = self->result;
    const built_program *checked = &result->checked;
    if (!result->in || !result->in->build_with_sanitizers)
        return;
    if (checked->outcome != BUILT) {
        print_entry(self, "Checks:", "none: this toolchain has no sanitizers that work here");
        return;
    }
    const char *which = "the sanitizers";
    if (checked->has_sanitizers && checked->has_library_checks)
        which = "the sanitizers and the C++ library's checks";
    else if (checked->has_library_checks)
        which = "the C++ library's checks; this toolchain has no sanitizers that work here";
    const char *left_out = "";
    if (result->findings.skipped_sanitizer_runs > 0)
        left_out = arena_printf(self->memory, "; %zu left out, as too much for that build",
                                result->findings.skipped_sanitizer_runs);
    print_entry(self, "Checks:", "%s also ran with %s%s",
                format_count(result->findings.sanitizer_runs, "input").text, which, left_out);
}

static void warn_if_near(const page *self, const peak_usage *peak, double limit, const char *what) {
    if (peak->amount <= worth_a_warning * limit)
        return;
    const char *input = "your input";
    if (!self->settings->only_input)
        input = arena_printf(self->memory, "an input of stage %zu. %s", peak->step.stage + 1,
                             peak->step.purpose.text);
    print_entry(self, "Warning:", "It used %d%% of the %s limit on %s.",
                (int)(100 * peak->amount / limit), what, input);
}

static void print_pass(const page *self) {
    const judge_result *findings = &self->result->findings;
    const char *gaps = why_partial(self->memory, self->settings);
    const char *scope = gaps ? arena_printf(self->memory, " (partial: %s)", gaps) : "";
    print_headline(self, PASSED, "%s: %s, in at most %.2f s and %u MB", scope,
                   format_count(findings->runs, "input").text, findings->seconds.amount,
                   megabytes((uint64_t)findings->memory.amount));
    print_checks(self);
    warn_if_near(self, &findings->seconds, self->settings->limits.seconds, "time");
    warn_if_near(self, &findings->memory, (double)self->settings->limits.memory, "memory");
    print_conditions(self);
}

void print_report(const report_settings *how, const tester_result *result) {
    arena memory = {0};
    page self = {how, how->settings, result, &memory};
    if (result->verdict == PASSED) {
        print_pass(&self);
    } else if (result->verdict == COMPILE_ERROR) {
        print_headline(&self, COMPILE_ERROR, "%s%s", result->reason ? ": " : "",
                       result->reason ? result->reason : "");
        print_lines(how->to, result->log, COMPILER_LINES);
    } else {
        print_failure(&self);
    }
    arena_free(&memory);
}
