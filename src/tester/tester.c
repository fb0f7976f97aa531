#include "tester/tester.h"

#include "lib/base/threads.h"
#include "os/paths.h"
#include "tester/start_errors.h"
#include "util/lines.h"

#include <errno.h>
#include <stdatomic.h>

// A checked program that has started before may still fail to, at random: see sanitizers.c.
enum { MOST_TRIES_TO_START = 20 };

typedef struct {
    const exam_settings *settings;
    exam_result result;
    const char *folder;

    // The second build starts beside the first, on the likeliest recipe.
    monitor *guard; // of result.checked
    atomic_bool guess_is_useless;
    bool has_guessed;
} exam;

PRINTF_LIKE(2, 3) static void show(const exam *self, const char *format, ...) {
    if (!self->settings->show_progress)
        return;
    arena memory = {0};
    va_list arguments;
    va_start(arguments, format);
    self->settings->show_progress(formatted_from(&memory, format, arguments));
    va_end(arguments);
    arena_free(&memory);
}

// ---- Building

static run_record run_for_the_toolchain(void *by, const run_request *request) {
    return run_command(by, request);
}

static build_request request_for(const exam *self, arena *memory, const char *subfolder) {
    return (build_request){.in = self->result.in,
                           .source = name_of(&self->result),
                           .folder = formatted(memory, "%s/%s", self->folder, subfolder),
                           .megabytes = self->settings->limits.memory >> 20,
                           .seconds = self->settings->build_seconds,
                           .run = run_for_the_toolchain,
                           .context = self->settings->runner};
}

static bool is_guess_useless(const void *context) {
    const exam *self = context;
    return self->guess_is_useless;
}

// The caller is in the monitor.
static void make_checked_build(exam *self, build_recipe recipe, recall recalled) {
    arena memory = {0};
    build_request request = request_for(self, &memory, "checked");
    request.recalled = recalled;
    arena_free(&self->result.checked.memory);
    self->result.checked = build_with_checks(&request, recipe);
    arena_free(&memory);
}

static void guess_checked_build(exam *self) {
    monitor_enter(self->guard);
    if (!self->guess_is_useless) {
        make_checked_build(self, (build_recipe){0}, (recall){is_guess_useless, self});
        self->has_guessed = true;
    }
    monitor_leave(self->guard);
}

static bool is_the_likeliest(build_recipe recipe) {
    return recipe.dialect == 0 && !recipe.has_policy_based_structures;
}

static bool has_checks(void *context) {
    exam *self = context;
    build_recipe recipe = self->result.plain.recipe;
    show(self, "building with sanitizers");
    monitor_enter(self->guard);
    self->guess_is_useless = true;
    if (!self->has_guessed || !is_the_likeliest(recipe))
        make_checked_build(self, recipe, (recall){0});
    monitor_leave(self->guard);
    return self->result.checked.outcome == BUILT;
}

// ---- Running

static run_record run_for_the_judge(void *context, span input, const run_order *order) {
    static const char *const usual_input_files[] = {"input.txt", "INPUT.TXT", "in.txt", "inp.txt",
                                                    "input.in",  "input",     "in",     "data.in",
                                                    "test.in",   "a.in",      "1.in",   NULL};
    const exam *self = context;
    const exam_result *result = &self->result;
    const built_program *built = order->is_checked ? &result->checked : &result->plain;
    run_request request = {.role = result->of.kind == A_COMMAND ? AS_USER : AS_SUBMISSION,
                           .command = result->in ? built->command : result->of.command,
                           .environment = built->environment,
                           .input = input,
                           .limits = order->limits,
                           .alone = order->alone,
                           .recalled = order->recalled,
                           .must_show_life = order->is_checked};
    arena memory = {0};
    if (order->has_input_file)
        request.input_files = words_of(usual_input_files);
    if (order->is_checked)
        append_words(&memory, &request.environment,
                     sanitizer_environment(&memory, order->names_frames));

    run_record run = run_command(self->settings->runner, &request);
    for (int tries = 1; run.end == RUN_FALSE_START && tries < MOST_TRIES_TO_START; tries++) {
        arena_free(&run.texts);
        run = run_command(self->settings->runner, &request);
    }
    arena_free(&memory);

    const char *starved = result->in ? result->in->out_of_memory : NULL;
    if (starved && run.end == RUN_EXITED && run.exit_status != 0 && mentions(run.errors, starved))
        run.end = RUN_OUT_OF_MEMORY;
    return run;
}

static void show_input(void *context, const plan_step *step, bool is_checked) {
    const exam *self = context;
    show(self, "%sstage %zu of %zu: %s", is_checked ? "with checks, " : "", step->stage + 1,
         plan_stages(&self->settings->inputs), plan_stage_name(step->stage));
}

static void show_shrinking(void *context, const batch *smallest) {
    show(context, "found a failure; shrinking: %zu cases, %zu values", batch_cases(smallest),
         batch_total(smallest));
}

// ---- Whose fault it is

static void give_up(exam_result *result, const char *reason, span log) {
    result->verdict = NOT_JUDGED;
    result->reason = copy_of(&result->memory, span_of(reason));
    result->log = (span){copy_of(&result->memory, log), log.length};
}

static void give_up_on_starting(exam_result *result, const char *why) {
    give_up(result, formatted(&result->memory, "cannot start \"%s\": %s", name_of(result), why),
            span_of(""));
}

static void explain_lack_of_verdict(exam_result *result) {
    const run_record *run = &result->findings.failure.run;
    if (run->end == RUN_ABANDONED)
        give_up(result, "it was interrupted", span_of(""));
    else if (run->end == RUN_FALSE_START)
        give_up(result, "the build with sanitizers no longer starts", run->errors);
    else if (result->in)
        give_up_on_starting(result, run->trouble);
    else
        give_up_on_starting(result,
                            why_it_does_not_start(&result->memory, name_of(result), run->trouble));
}

// A source that has not given one answer may never have been reached: its runtime may be broken.
static bool rule_out_the_tools(exam *self) {
    exam_result *result = &self->result;
    const trial *failure = &result->findings.failure;
    bool has_answered = result->findings.runs > 0 || failure->answers.culprit > 0 ||
                        is_an_answer(failure->answers.got) || failure->order.is_checked;
    if (!result->in || has_answered)
        return true;
    build_request request = request_for(self, &result->memory, "plain");
    built_program probe = try_tools(&request);
    if (probe.outcome != BUILT)
        give_up(result, probe.trouble, probe.log);
    arena_free(&probe.memory);
    return probe.outcome == BUILT;
}

static void judge(exam *self) {
    const exam_settings *settings = self->settings;
    exam_result *result = &self->result;
    bool may_have_checks = result->in && result->in->build_checked;
    suspect program = {run_for_the_judge, may_have_checks ? has_checks : NULL, self,
                       settings->inputs, settings->limits};
    unsigned jobs = result->of.kind == A_COMMAND ? 1 : settings->jobs;
    result->findings =
        hunt(&program, &(hunt_settings){settings->only_input, jobs, show_input, self});
    result->verdict = result->findings.verdict;
    result->shortfall =
        process_shortfall(&result->memory, settings->limits.stack, result->plain.has_own_stack);

    if (result->verdict == NOT_JUDGED) {
        if (rule_out_the_tools(self))
            explain_lack_of_verdict(result);
    } else if (result->verdict == PASSED && result->checked.outcome == TOOL_TROUBLE) {
        const char *reason = formatted(&result->memory, "the build with checks was not made: %s",
                                       result->checked.trouble);
        give_up(result, reason, result->checked.log);
    } else if (result->verdict != PASSED && rule_out_the_tools(self)) {
        show(self, "found a failure; looking into it");
        study_failure(&program, &result->findings,
                      &(shrink_settings){settings->shrink_seconds, !settings->only_input,
                                         show_shrinking, self});
    }
}

static void build_and_judge(exam *self) {
    exam_result *result = &self->result;
    show(self, "building");
    build_request request = request_for(self, &result->memory, "plain");
    result->plain = build_program(&request);
    if (result->plain.outcome != BUILT || !is_the_likeliest(result->plain.recipe))
        self->guess_is_useless = true;

    if (result->plain.outcome == BUILT) {
        judge(self);
    } else if (result->plain.outcome == REFUSED) {
        result->verdict = COMPILE_ERROR;
        result->reason = result->plain.trouble;
        result->log = result->plain.log;
    } else {
        give_up(result, result->plain.trouble, result->plain.log);
    }
    self->guess_is_useless = true;
}

static void take_a_part(void *context, unsigned member) {
    if (member == 0)
        build_and_judge(context);
    else
        guess_checked_build(context);
}

static void examine_source(exam *self) {
    exam_result *result = &self->result;
    process *lease = runner_lease_folder(self->settings->runner, &result->memory, &self->folder);
    if (!lease) {
        give_up(result,
                formatted(&result->memory, "cannot make a temporary folder: %s", strerror(errno)),
                span_of(""));
        return;
    }
    self->guard = monitor_new(&result->memory);
    bool builds_side_by_side = result->in->build_checked && self->settings->jobs > 1;
    enig_team_run_anywhere(builds_side_by_side ? 2 : 1, take_a_part, self);
    process_close(lease);
}

exam_result examine(candidate of, const exam_settings *settings) {
    exam self = {.settings = settings, .result = {.of = of}};
    exam_result *result = &self.result;
    const char *name = name_of(result);
    if (of.kind != A_SOURCE) {
        const char *fault = fault_in_first_line(&result->memory, name);
        if (fault)
            give_up_on_starting(result, fault);
        else
            judge(&self);
        return self.result;
    }
    result->in = language_of(name);
    if (result->in)
        examine_source(&self);
    else
        give_up(result, formatted(&result->memory, "we cannot build %s", lacking_language_of(name)),
                span_of(""));
    return self.result;
}

void exam_result_free(exam_result *self) {
    finding_free(&self->findings);
    arena_free(&self->plain.memory);
    arena_free(&self->checked.memory);
    arena_free(&self->memory);
}
