#include "tester/pipeline.h"

#include "os/os.h"
#include "tester/confinement.h"
#include "tester/crash_summary.h"
#include "tester/file_snapshot.h"
#include "tester/judge/analyse_failure.h"
#include "tester/runner/process.h"
#include "tester/sanitizer_job.h"
#include "tester/source_faults.h"
#include "util/lines.h"
#include "util/string_buffer.h"

// On some Linux kernels a sanitizer build fails to start at random, as often as every other time.
// On some Macs it always hangs. After this many attempts or seconds, the tester stops trying.
enum { MAX_START_ATTEMPTS = 20 };
static const double max_start_seconds = 3;

typedef struct {
    const pipeline_request *request;
    const tester_settings *settings;
    const char *name;
    source_access access;
    sanitizer_job sanitizer_job;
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

// ---- Running. Every build step and every run of the submission goes through run_process().

static run_result run_process(void *context, const run_request *original) {
    const pipeline *self = context;
    run_request request = *original;
    request.options.is_confined = self->access.student_folder != NULL;
    request.readable_paths = self->access.readable_paths;
    if (request.options.role == RUN_AS_TOOL)
        request.writable_paths = self->access.paths_that_tools_write;

    double seconds = 0;
    for (int attempt = 1;; attempt++) {
        run_result run = self->request->run(self->request->context, &request);
        seconds += run_duration(&run);
        if (run.status != RUN_SANITIZER_DID_NOT_START || attempt == MAX_START_ATTEMPTS ||
            seconds >= max_start_seconds)
            return run;
        arena_free(&run.memory);
    }
}

// A runtime such as the JVM enforces the memory limit itself, and then prints a message.
static bool runtime_ran_out_of_memory(const language *source_language, const run_result *run) {
    if (!source_language || !source_language->is_out_of_memory || run->status != RUN_EXITED)
        return false;
    for (span errors = run->standard_error; errors.length > 0;)
        if (source_language->is_out_of_memory(next_line(&errors), run->exit_status != 0))
            return true;
    return false;
}

static run_result run_submission(void *context, span input, const run_options *options) {
    const pipeline *self = context;
    const tester_result *result = &self->result;
    const built_program *built = options->uses_sanitizers ? &result->sanitized : &result->normal;
    run_request request = {
        .command = result->language ? built->command : result->submission.command,
        .environment = result->language ? built->environment : process_environment(),
        .input = input,
        .options = *options,
    };
    bool is_command = result->submission.kind == SUBMISSION_COMMAND;
    request.options.role = is_command ? RUN_AS_USER : RUN_AS_SUBMISSION;

    arena memory = {0};
    if (options->uses_sanitizers)
        set_sanitizer_options(&memory, &request.environment, options->symbolize);
    run_result run = run_process(context, &request);
    arena_free(&memory);

    if (runtime_ran_out_of_memory(result->language, &run))
        run.status = RUN_MEMORY_LIMIT;
    return run;
}

// ---- Building

static build_request build_request_in(pipeline *self, const char *subfolder) {
    const char *build_folder = self->request->build_folder;
    return (build_request){
        .memory = &self->result.memory,
        .tools = self->request->tools,
        .name = self->name,
        .source = self->access.source,
        .student_folder = self->access.student_folder,
        .folder = arena_printf(&self->result.memory, "%s/%s", build_folder, subfolder),
        .seconds = self->settings->build_seconds,
        .run = run_process,
        .context = self,
    };
}

static void start_sanitizer_build(pipeline *self, size_t mode) {
    if (!language_has_sanitizers(&self->result))
        return;
    build_request request = build_request_in(self, "sanitized");
    request.memory = &self->result.sanitized_memory;
    sanitizer_job_start(&self->sanitizer_job, request, mode, self->settings->jobs > 1);
}

static bool await_sanitizer_build(void *context) {
    pipeline *self = context;
    show_status(self, "building with sanitizers");
    self->result.sanitized = sanitizer_job_await(&self->sanitizer_job);
    return self->result.sanitized.status.succeeded;
}

// Only the normal build can tell which mode the source needs. Nearly all sources need the first, so
// the sanitizer build starts in that mode, and is restarted if the source needs another.
static void build_source(pipeline *self) {
    show_status(self, "building");
    start_sanitizer_build(self, 0);
    build_request request = build_request_in(self, "normal");
    built_program program = build_program(&request);
    self->result.normal = program;
    if (program.status.succeeded && program.mode != 0) {
        sanitizer_job_cancel(&self->sanitizer_job);
        start_sanitizer_build(self, program.mode);
    }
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
    else if (result->language || !run->start_errno)
        set_start_error(self, run->error);
    else
        set_start_error(self, explain_start_error(&result->memory, self->name, run->error));
}

// Returns whether the step has a toolchain error. If so, the result becomes NOT_JUDGED.
static bool withhold_verdict(pipeline *self, step_result step) {
    if (step.toolchain_error)
        set_not_judged(&self->result, step.log, "%s", step.toolchain_error);
    return step.toolchain_error != NULL;
}

// If a source has never printed an answer, its interpreter or runtime may be broken. To find out,
// the toolchain builds and runs a program that is known to be correct.
static bool is_toolchain_broken(pipeline *self) {
    const judge_result *tests = &self->result.tests;
    if (!self->result.language || tests->has_answered || tests->failure.options.uses_sanitizers)
        return false;
    build_request request = build_request_in(self, "normal");
    return withhold_verdict(self, probe_toolchain(&request));
}

static void analyse(pipeline *self, const judge_target *target) {
    tester_result *result = &self->result;
    show_status(self, "found a failure; analysing it");
    bool may_try_other_inputs = self->settings->user_input_count == 0;
    shrink_settings shrinking = {self->settings->shrink_seconds, may_try_other_inputs,
                                 show_shrinking, self};
    analyse_failure(target, &result->tests, &shrinking);

    run_result *run = &result->tests.failure.run;
    string_list aliases = result->normal.source_aliases;
    run->standard_error = replace_all(&run->memory, run->standard_error, aliases, self->name);
    run->sanitizer_report = replace_all(&run->memory, run->sanitizer_report, aliases, self->name);
    result->crash =
        summarise_crash(&result->memory, run, result->language, result->normal.source_names);
}

static void judge_submission(pipeline *self) {
    const tester_settings *settings = self->settings;
    tester_result *result = &self->result;
    judge_target target = {
        .run = run_submission,
        .wait_for_sanitizer_build = language_has_sanitizers(result) ? await_sanitizer_build : NULL,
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

    step_result sanitized = result->sanitized.status;
    if (result->verdict == PASSED && sanitized.toolchain_error)
        set_not_judged(result, sanitized.log, "the sanitizer build failed: %s",
                       sanitized.toolchain_error);
    else if (result->verdict == PASSED || is_toolchain_broken(self))
        return;
    else if (result->verdict == NOT_JUDGED)
        explain_not_judged(self);
    else
        analyse(self, &target);
}

// ---- The two kinds of pipeline

static void test_source(pipeline *self) {
    tester_result *result = &self->result;
    result->language = self->request->tools->language;
    if (withhold_verdict(self, self->request->tools->status))
        return;
    if (self->settings->confinement)
        self->access =
            confine_student(self->settings->confinement, &result->memory, result->submission,
                            self->request->tools, self->request->build_folder);
    if (self->access.error) {
        set_not_judged(result, span_of(""), "%s", self->access.error);
        return;
    }

    file_snapshot snapshot = {0};
    snapshot_add(&snapshot, STRING_LIST(self->name));
    build_source(self);
    snapshot_add(&snapshot, result->normal.files_read);
    if (result->normal.status.succeeded)
        judge_submission(self);
    else if (!withhold_verdict(self, result->normal.status))
        result->verdict = COMPILE_ERROR;
    sanitizer_job_cancel(&self->sanitizer_job);
    diagnose_empty_source(result);
    withhold_verdict_if_module_is_unreadable(result);

    // Each build reads the files anew, so after an edit the builds may be different programs.
    const char *changed_file = snapshot_first_change(&snapshot);
    if (changed_file)
        set_not_judged(result, span_of(""),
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
        .access.source = submission_name(request->submission),
        .result = {.submission = request->submission},
    };
    if (request->submission.kind == SUBMISSION_SOURCE)
        test_source(&self);
    else
        test_program_or_command(&self);
    self.result.limit_warning = process_limit_warning(
        &self.result.memory, self.settings->limits.stack, self.result.normal.sets_own_stack_size);
    return self.result;
}
