#include "tester/pipeline.h"

#include "tester/crash_summary.h"
#include "tester/file_advice.h"
#include "tester/file_snapshot.h"
#include "tester/judge/analyse_failure.h"
#include "tester/judge/find_failure.h"
#include "tester/runner/process.h"
#include "tester/sanitizer_job.h"
#include "util/lines.h"

// Under address randomisation, some sanitizer runtimes fail to start now and then, even if they
// have started before.
enum { MAX_START_ATTEMPTS = 20 };

typedef struct {
    const pipeline_request *request;
    const tester_settings *settings;
    const char *name;
    const language *language; // NULL unless the submission is a source

    built_program normal;
    sanitizer_job sanitizer_job;
    built_program sanitized; // all zeros until the judge asks for it

    tester_result result;
} pipeline;

// ---- Progress

PRINTF_LIKE(2, 3) static void show_status(const pipeline *self, const char *format, ...) {
    if (!self->settings->show_progress)
        return;
    arena memory = {0};
    va_list arguments;
    va_start(arguments, format);
    self->settings->show_progress(arena_vprintf(&memory, format, arguments));
    va_end(arguments);
    arena_free(&memory);
}

static void show_stage(void *context, const test_info *test, bool uses_sanitizers) {
    const pipeline *self = context;
    const char *prefix = uses_sanitizers ? "with sanitizers, " : "";
    if (self->settings->user_input_count > 0)
        show_status(self, "%syour input", prefix);
    else
        show_status(self, "%sstage %zu of %zu: %s", prefix, test->stage + 1,
                    plan_stage_count(&self->settings->plan), plan_stage_name(test->stage));
}

static void show_shrinking(void *context, const test_input *smallest) {
    show_status(context, "found a failure; shrinking: %zu cases, %zu values", case_count(smallest),
                value_count(smallest));
}

// ---- Building

static build_request build_request_in(pipeline *self, const char *subfolder) {
    const char *build_folder = self->request->build_folder;
    return (build_request){
        .language = self->language,
        .source = self->name,
        .folder = arena_printf(&self->result.memory, "%s/%s", build_folder, subfolder),
        .memory_limit_megabytes = self->settings->limits.memory >> 20,
        .seconds = self->settings->build_seconds,
        .run = self->request->run,
        .context = self->request->context,
    };
}

static bool language_has_sanitizers(const pipeline *self) {
    return self->language && self->language->build_with_sanitizers;
}

static void start_sanitizer_build(pipeline *self, build_variant variant) {
    if (!language_has_sanitizers(self))
        return;
    bool in_background = self->settings->jobs > 1;
    sanitizer_job_start(&self->sanitizer_job, &self->result.memory,
                        build_request_in(self, "sanitized"), variant, in_background);
}

static bool is_default_variant(build_variant variant) {
    return variant.standard == 0 && !variant.uses_pbds;
}

// Only the normal build can tell which language standard the source needs. Nearly all sources need
// the default, so the sanitizer build starts with the default standard, and is restarted if the
// source needs another.
static void build_source(pipeline *self) {
    show_status(self, "building");
    start_sanitizer_build(self, (build_variant){0});
    build_request request = build_request_in(self, "normal");
    self->normal = build_program(&request);
    if (self->normal.outcome == BUILT && !is_default_variant(self->normal.variant)) {
        sanitizer_job_cancel(&self->sanitizer_job);
        start_sanitizer_build(self, self->normal.variant);
    }
}

// ---- The functions that the judge is given

static bool await_sanitizer_build(void *context) {
    pipeline *self = context;
    show_status(self, "building with sanitizers");
    self->sanitized = sanitizer_job_await(&self->sanitizer_job);
    return self->sanitized.outcome == BUILT;
}

static run_result run_until_it_starts(const pipeline *self, const run_request *request) {
    for (int attempt = 1;; attempt++) {
        run_result run = self->request->run(self->request->context, request);
        if (run.status != RUN_SANITIZER_DID_NOT_START || attempt == MAX_START_ATTEMPTS)
            return run;
        arena_free(&run.memory);
    }
}

// A runtime such as the JVM enforces the memory limit itself, and then exits with a message.
static bool runtime_ran_out_of_memory(const pipeline *self, const run_result *run) {
    const char *message = self->language ? self->language->out_of_memory_message : NULL;
    bool has_failed = run->status == RUN_EXITED && run->exit_status != 0;
    return message && has_failed && contains(run->standard_error, message);
}

static run_result run_submission(void *context, span input, const run_options *options) {
    const pipeline *self = context;
    submission tested = self->request->submission;
    const built_program *built = options->uses_sanitizers ? &self->sanitized : &self->normal;
    run_request request = {
        .command = self->language ? built->command : tested.command,
        .environment = built->environment,
        .input = input,
        .options = *options,
    };
    request.options.role = tested.kind == SUBMISSION_COMMAND ? RUN_AS_USER : RUN_AS_SUBMISSION;

    arena memory = {0};
    if (options->uses_sanitizers)
        string_list_append(&memory, &request.environment,
                           sanitizer_environment(&memory, options->symbolize));
    run_result run = run_until_it_starts(self, &request);
    arena_free(&memory);

    if (runtime_ran_out_of_memory(self, &run))
        run.status = RUN_MEMORY_LIMIT;
    return run;
}

// ---- Judging

static void set_start_error(pipeline *self, const char *reason) {
    set_not_judged(&self->result, span_of(""), "cannot start \"%s\": %s", self->name, reason);
}

static void explain_not_judged(pipeline *self) {
    tester_result *result = &self->result;
    const run_result *run = &result->tests.failure.run;
    if (run->status == RUN_CANCELLED)
        set_not_judged(result, span_of(""), "the test was interrupted");
    else if (run->status == RUN_SANITIZER_DID_NOT_START)
        set_not_judged(result, run->standard_error, "the sanitizer build no longer starts");
    else if (self->language || !run->start_errno)
        set_start_error(self, run->error);
    else
        set_start_error(self, explain_start_error(&result->memory, self->name, run->error));
}

static bool has_printed_an_answer(const judge_result *tests) {
    const trial *failure = &tests->failure;
    return tests->passed_runs > 0 || failure->options.uses_sanitizers ||
           failure->answers.first_wrong_case > 0 || is_yes_or_no(failure->answers.wrong_token);
}

// If a source has never printed an answer, its interpreter or runtime may be broken. To find out,
// the toolchain builds and runs a program that is known to be correct. If that program fails too,
// the result becomes NOT_JUDGED.
static bool verify_toolchain(pipeline *self) {
    if (!self->language || has_printed_an_answer(&self->result.tests))
        return true;
    build_request request = build_request_in(self, "normal");
    built_program probe = probe_toolchain(&request);
    if (probe.outcome != BUILT)
        set_not_judged(&self->result, probe.log, "%s", probe.error);
    arena_free(&probe.memory);
    return probe.outcome == BUILT;
}

static void analyse(pipeline *self, const judge_target *target) {
    tester_result *result = &self->result;
    show_status(self, "found a failure; analysing it");
    bool may_try_other_inputs = self->settings->user_input_count == 0;
    shrink_settings shrinking = {self->settings->shrink_seconds, may_try_other_inputs,
                                 show_shrinking, self};
    analyse_failure(target, &result->tests, &shrinking);

    run_result *run = &result->tests.failure.run;
    run->standard_error =
        restore_source_name(&result->memory, &self->normal, self->name, run->standard_error);
    result->crash =
        summarise_crash(&result->memory, run, self->language, self->normal.source_names);
}

static void judge_submission(pipeline *self) {
    const tester_settings *settings = self->settings;
    tester_result *result = &self->result;
    judge_target target = {
        .run = run_submission,
        .wait_for_sanitizer_build = language_has_sanitizers(self) ? await_sanitizer_build : NULL,
        .context = self,
        .plan = settings->plan,
        .limits = settings->limits,
    };
    // The user's own command may use files in the user's folder, so its runs must not overlap.
    bool is_command = result->submission.kind == SUBMISSION_COMMAND;
    search_settings search = {
        .user_inputs = settings->user_inputs,
        .user_input_count = settings->user_input_count,
        .jobs = is_command ? 1 : settings->jobs,
        .on_input = show_stage,
        .context = self,
    };
    result->tests = find_failure(&target, &search);
    result->verdict = result->tests.verdict;

    if (result->verdict == PASSED) {
        if (self->sanitized.outcome == TOOLCHAIN_ERROR)
            set_not_judged(result, self->sanitized.log, "the sanitizer build failed: %s",
                           self->sanitized.error);
        return;
    }
    if (!verify_toolchain(self))
        return;
    if (result->verdict == NOT_JUDGED)
        explain_not_judged(self);
    else
        analyse(self, &target);
}

// ---- The result. It outlives both builds, so it gets copies of their strings.

static span keep_span(pipeline *self, span text) {
    return (span){arena_strndup(&self->result.memory, text), text.length};
}

static void record_compile_error(pipeline *self) {
    self->result.verdict = COMPILE_ERROR;
    self->result.log = keep_span(self, self->normal.log);
    self->result.compile_error = (compile_error_summary){
        .first_error = arena_strdup_or_null(&self->result.memory, self->normal.first_error),
        .compiler = arena_strdup_or_null(&self->result.memory, self->normal.compiler),
        .standards_tried = arena_strdup_or_null(&self->result.memory, self->normal.standards_tried),
        .compiler_variable =
            arena_strdup_or_null(&self->result.memory, self->normal.compiler_variable),
    };
}

static void record_builds(pipeline *self) {
    tester_result *result = &self->result;
    const built_program *normal = &self->normal;
    result->warnings = keep_span(self, normal->warnings);
    for (size_t i = 0; i < normal->files_read.count; i++) {
        const char *path = arena_strdup_or_null(&self->result.memory, normal->files_read.items[i]);
        string_list_append(&result->memory, &result->files_read, STRING_LIST(path));
    }

    const built_program *sanitized = &self->sanitized;
    result->sanitizers.applies_to_language = language_has_sanitizers(self);
    result->sanitizers.why_no_sanitizers =
        arena_strdup_or_null(&self->result.memory, sanitized->why_no_sanitizers);
    if (sanitized->outcome == BUILT) {
        result->sanitizers.has_sanitizers = sanitized->has_sanitizers;
        result->sanitizers.has_library_checks = sanitized->has_library_checks;
    } else if (sanitized->outcome == TOOLCHAIN_ERROR) {
        result->sanitizers.error = arena_strdup_or_null(&self->result.memory, sanitized->error);
    }
}

// ---- The two kinds of pipeline

static void test_source(pipeline *self) {
    self->language = language_of(self->name);
    file_snapshot snapshot = {0};
    snapshot_add(&snapshot, STRING_LIST(self->name));
    build_source(self);
    snapshot_add(&snapshot, self->normal.files_read);

    if (self->normal.outcome == BUILT)
        judge_submission(self);
    else if (self->normal.outcome == REJECTED)
        record_compile_error(self);
    else
        set_not_judged(&self->result, self->normal.log, "%s", self->normal.error);
    sanitizer_job_cancel(&self->sanitizer_job);
    record_builds(self);

    // Each build reads the files anew, so after an edit the builds may be different programs.
    const char *changed_file = snapshot_first_change(&snapshot);
    if (changed_file)
        set_not_judged(&self->result, span_of(""),
                       "%s changed while it was being tested; run the test again", changed_file);
    snapshot_free(&snapshot);
}

static void test_program_or_command(pipeline *self) {
    const char *error = check_shebang(&self->result.memory, self->name);
    if (error)
        set_start_error(self, error);
    else
        judge_submission(self);
}

tester_result run_pipeline(const pipeline_request *request) {
    pipeline self = {
        .request = request,
        .settings = request->settings,
        .name = submission_name(request->submission),
        .result = {.submission = request->submission},
    };
    if (request->submission.kind != SUBMISSION_SOURCE)
        test_program_or_command(&self);
    else if (language_of(self.name))
        test_source(&self);
    else
        set_not_judged(&self.result, span_of(""), "%s",
                       advise_on_unsupported_file(&self.result.memory, self.name));

    self.result.limit_warning = process_limit_warning(
        &self.result.memory, self.settings->limits.stack, self.normal.sets_own_stack_size);
    arena_free(&self.normal.memory);
    arena_free(&self.sanitized.memory);
    return self.result;
}
