// What `stress` tells the user, unless an input has failed.
#include "cli/stress/stress.h"

#include <stdlib.h>

enum { TOOL_LINES = 40 };

static void print_checks(const stress_test *self) {
    const checked_build *checks = &self->found.checks;
    if (!checks->make)
        return;
    if (checks->state == CHECKS_NOT_MADE) {
        print_entry("Checks:",
                    joined("not done: it failed before the build with sanitizers was made"));
    } else if (!self->source.checks) {
        print_entry("Checks:",
                    joined("not done: no build with sanitizers could be made and run here"));
    } else {
        phrase words = joined(counted(checks->runs, "input").text, " also ran on a build with ",
                              self->source.checks);
        if (checks->state == CHECKS_IMPOSSIBLE)
            words =
                joined(words.text, "; the rest were left out, since that build would not start");
        else if (checks->left_out > 0)
            words = joined(words.text, "; ", grouped(checks->left_out).text,
                           " more left out, as too much for that build");
        print_entry("Checks:", words);
    }
}

void print_conditions(const stress_test *self) {
    const hunt *found = &self->found;
    if (is_capped(found->most))
        print_entry("Caps:", joined("at most ", counted(found->most.size, "value").text,
                                    " in a case, values up to ", grouped(found->most.value).text,
                                    ", and ", number(CAPPED_CASES).text, " cases in a file"));
    if (*self->beyond_limits.text)
        print_entry("Note:", joined("your input is outside the contest's limits: ",
                                    self->beyond_limits.text));
    print_checks(self);
    phrase lacks = process_shortfall(&found->program.request, self->source.has_own_stack);
    if (*lacks.text)
        print_entry("Note:", lacks);
}

// A judge may well be twice as slow, or count memory otherwise.
static void warn_if_near(const stress_test *self, const peak_use *peak, double limit,
                         const char *what) {
    if (peak->amount <= limit / 2)
        return;
    phrase input = joined("your input");
    if (!self->input)
        input = joined("input ", number(peak->run).text, " (", peak->step.name, "). ",
                       peak->step.purpose.text);
    uint64_t percent = (uint64_t)(100 * peak->amount / limit);
    print_entry("Warning:", joined("it used ", number(percent).text, "% of the ", what,
                                   " limit on ", input.text, "."));
}

void report_pass(const stress_test *self) {
    const hunt *found = &self->found;
    printf("%sPASSED%s; the slowest run took %.2f s of CPU time, and the largest %s of memory\n",
           in_style(STYLE_GOOD), in_style(STYLE_PLAIN), found->seconds.amount,
           megabytes((uint64_t)found->memory.amount).text);
    printf("%6s%8s%11s\n", "runs", "cases", "values");
    for (size_t i = 0; i < (self->input ? 1 : PLAN_STAGES); i++)
        printf("%6zu%8s%11s  %s\n", found->passed[i].runs, grouped(found->passed[i].cases).text,
               grouped(found->passed[i].values).text,
               self->input ? "your input" : plan_stage_name(i));
    if (!self->input)
        print_entry("Hacks:",
                    joined(plan_hacks_in_words().text,
                           is_capped(found->most) ? "; the caps make them harmless" : ""));
    warn_if_near(self, &found->seconds, found->program.request.seconds, "time");
    warn_if_near(self, &found->memory, (double)found->program.request.memory, "memory");
    print_conditions(self);
}

static void print_log(FILE *to, const child_result *log) {
    print_lines(to, (span){log->output, log->output_length}, TOOL_LINES);
    print_lines(to, (span){log->errors, log->errors_length}, TOOL_LINES);
}

void report_compile_error(const build *failed) {
    bool was_stopped = failed->log->end != CHILD_EXITED;
    printf("%sCOMPILE ERROR%s%s\n", in_style(STYLE_BAD),
           was_stopped ? ": the compiler passed a limit of time, memory or output" : "",
           in_style(STYLE_PLAIN));
    print_log(stdout, failed->log);
}

void report_tool_trouble(const build *failed) {
    complain("%s", failed->trouble);
    if (failed->trouble_log)
        print_log(stderr, failed->trouble_log);
    exit(EXIT_TROUBLE);
}
