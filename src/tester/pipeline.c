#include "tester/tester.h"

#include "lib/base/threads.h"
#include "os/paths.h"
#include "tester/submission.h"
#include "util/lines.h"

#include <errno.h>
#include <stdatomic.h>

// A checked program that has started before may still fail to, at random: see sanitizers.c.
enum { MOST_TRIES_TO_START = 20 };

typedef struct {
    const tester_settings *settings;
    tester_result result;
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
    self->settings->show_progress(arena_vprintf(&memory, format, arguments));
    va_end(arguments);
    arena_free(&memory);
}

// ---- Building

static run_result run_for_the_toolchain(void *by, const run_request *request) {
    return run_command(by, request);
}

static build_request request_for(const exam *self, arena *memory, const char *subfolder) {
    return (build_request){.in = self->result.in,
                           .source = name_of(&self->result),
                           .folder = arena_printf(memory, "%s/%s", self->folder, subfolder),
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
static void make_checked_build(exam *self, build_variant variant, cancel_token cancel) {
    arena memory = {0};
    build_request request = request_for(self, &memory, "checked");
    request.cancel = cancel;
    arena_free(&self->result.checked.memory);
    self->result.checked = build_sanitized_program(&request, variant);
    arena_free(&memory);
}

static void guess_checked_build(exam *self) {
    monitor_lock(self->guard);
    if (!self->guess_is_useless) {
        make_checked_build(self, (build_variant){0}, (cancel_token){is_guess_useless, self});
        self->has_guessed = true;
    }
    monitor_unlock(self->guard);
}

static bool is_the_likeliest(build_variant variant) {
    return variant.standard == 0 && !variant.uses_pbds;
}

static bool has_sanitizer_build(void *context) {
    exam *self = context;
    build_variant variant = self->result.plain.variant;
    show(self, "building with sanitizers");
    monitor_lock(self->guard);
    self->guess_is_useless = true;
    if (!self->has_guessed || !is_the_likeliest(variant))
        make_checked_build(self, variant, (cancel_token){0});
    monitor_unlock(self->guard);
    return self->result.checked.outcome == BUILT;
}

// ---- Running

static run_result run_for_the_judge(void *context, span input, const run_options *options) {
    const exam *self = context;
    const tester_result *result = &self->result;
    const built_program *built = options->uses_sanitizers ? &result->checked : &result->plain;
    run_request request = {.command = result->in ? built->command : result->of.command,
                           .environment = built->environment,
                           .input = input,
                           .options = *options};
    request.options.role = result->of.kind == A_COMMAND ? RUN_AS_USER : RUN_AS_SUBMISSION;
    arena memory = {0};
    if (options->uses_sanitizers)
        string_list_append(&memory, &request.environment,
                           sanitizer_environment(&memory, options->symbolize));

    run_result run = run_command(self->settings->runner, &request);
    for (int tries = 1; run.status == RUN_SANITIZER_DID_NOT_START && tries < MOST_TRIES_TO_START;
         tries++) {
        arena_free(&run.texts);
        run = run_command(self->settings->runner, &request);
    }
    arena_free(&memory);

    const char *starved = result->in ? result->in->out_of_memory : NULL;
    if (starved && run.status == RUN_EXITED && run.exit_status != 0 &&
        contains(run.errors, starved))
        run.status = RUN_MEMORY_LIMIT;
    return run;
}

static void show_input(void *context, const test_info *step, bool uses_sanitizers) {
    const exam *self = context;
    show(self, "%sstage %zu of %zu: %s", uses_sanitizers ? "with checks, " : "", step->stage + 1,
         plan_stage_count(&self->settings->inputs), plan_stage_name(step->stage));
}

static void show_shrinking(void *context, const test_input *smallest) {
    show(context, "found a failure; shrinking: %zu cases, %zu values", case_count(smallest),
         value_count(smallest));
}

// ---- Whose fault it is

static void give_up(tester_result *result, const char *reason, span log) {
    result->verdict = NOT_JUDGED;
    result->reason = arena_strndup(&result->memory, span_of(reason));
    result->log = (span){arena_strndup(&result->memory, log), log.length};
}

static void give_up_on_starting(tester_result *result, const char *why) {
    give_up(result, arena_printf(&result->memory, "cannot start \"%s\": %s", name_of(result), why),
            span_of(""));
}

static void explain_lack_of_verdict(tester_result *result) {
    const run_result *run = &result->findings.failure.run;
    if (run->status == RUN_CANCELLED)
        give_up(result, "it was interrupted", span_of(""));
    else if (run->status == RUN_SANITIZER_DID_NOT_START)
        give_up(result, "the build with sanitizers no longer starts", run->errors);
    else if (result->in)
        give_up_on_starting(result, run->error);
    else
        give_up_on_starting(result,
                            why_it_does_not_start(&result->memory, name_of(result), run->error));
}

// A source that has not given one answer may never have been reached: its runtime may be broken.
static bool rule_out_the_tools(exam *self) {
    tester_result *result = &self->result;
    const trial *failure = &result->findings.failure;
    bool has_answered = result->findings.runs > 0 || failure->answers.first_wrong_case > 0 ||
                        is_an_answer(failure->answers.got) || failure->options.uses_sanitizers;
    if (!result->in || has_answered)
        return true;
    build_request request = request_for(self, &result->memory, "plain");
    built_program probe = probe_toolchain(&request);
    if (probe.outcome != BUILT)
        give_up(result, probe.error, probe.log);
    arena_free(&probe.memory);
    return probe.outcome == BUILT;
}

static void judge(exam *self) {
    const tester_settings *settings = self->settings;
    tester_result *result = &self->result;
    bool may_have_checks = result->in && result->in->build_with_sanitizers;
    judge_target program = {run_for_the_judge, may_have_checks ? has_sanitizer_build : NULL, self,
                            settings->inputs, settings->limits};
    unsigned jobs = result->of.kind == A_COMMAND ? 1 : settings->jobs;
    result->findings =
        find_failure(&program, &(search_settings){settings->only_input, jobs, show_input, self});
    result->verdict = result->findings.verdict;
    result->limit_warning = process_limit_warning(&result->memory, settings->limits.stack,
                                                  result->plain.has_linked_stack_size);

    if (result->verdict == NOT_JUDGED) {
        if (rule_out_the_tools(self))
            explain_lack_of_verdict(result);
    } else if (result->verdict == PASSED && result->checked.outcome == TOOLCHAIN_ERROR) {
        const char *reason = arena_printf(&result->memory, "the build with checks was not made: %s",
                                          result->checked.error);
        give_up(result, reason, result->checked.log);
    } else if (result->verdict != PASSED && rule_out_the_tools(self)) {
        show(self, "found a failure; looking into it");
        analyse_failure(&program, &result->findings,
                        &(shrink_settings){settings->shrink_seconds, !settings->only_input,
                                           show_shrinking, self});
    }
}

static void build_and_judge(exam *self) {
    tester_result *result = &self->result;
    show(self, "building");
    build_request request = request_for(self, &result->memory, "plain");
    result->plain = build_program(&request);
    if (result->plain.outcome != BUILT || !is_the_likeliest(result->plain.variant))
        self->guess_is_useless = true;

    if (result->plain.outcome == BUILT) {
        judge(self);
    } else if (result->plain.outcome == REJECTED) {
        result->verdict = COMPILE_ERROR;
        result->reason = result->plain.error;
        result->log = result->plain.log;
    } else {
        give_up(result, result->plain.error, result->plain.log);
    }
    self->guess_is_useless = true;
}

static void take_a_part(void *context, unsigned thread_index) {
    if (thread_index == 0)
        build_and_judge(context);
    else
        guess_checked_build(context);
}

static void examine_source(exam *self) {
    tester_result *result = &self->result;
    process *lease =
        runner_open_temp_folder(self->settings->runner, &result->memory, &self->folder);
    if (!lease) {
        give_up(
            result,
            arena_printf(&result->memory, "cannot make a temporary folder: %s", strerror(errno)),
            span_of(""));
        return;
    }
    self->guard = monitor_new(&result->memory);
    bool builds_side_by_side = result->in->build_with_sanitizers && self->settings->jobs > 1;
    enig_threads_run_unpinned(builds_side_by_side ? 2 : 1, take_a_part, self);
    process_close(lease);
}

tester_result test_submission(submission of, const tester_settings *settings) {
    exam self = {.settings = settings, .result = {.of = of}};
    tester_result *result = &self.result;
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
        give_up(result,
                arena_printf(&result->memory, "we cannot build %s", unsupported_language_of(name)),
                span_of(""));
    return self.result;
}

void tester_result_free(tester_result *self) {
    judge_result_free(&self->findings);
    arena_free(&self->plain.memory);
    arena_free(&self->checked.memory);
    arena_free(&self->memory);
}
