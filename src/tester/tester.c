// Connects the pipeline to the real runner and to a real temporary folder.
#include "tester/tester.h"

#include "lib/base/threads.h"
#include "tester/command_log.h"
#include "tester/pipeline.h"
#include "tester/runner/runner.h"

#include <errno.h>

enum { DEFAULT_SHRINK_SECONDS = 5, DEFAULT_BUILD_SECONDS = 60 };

struct tester {
    runner *runner;
};

tester *tester_new(arena *memory, unsigned jobs, const char *argv0) {
    tester *self = arena_alloc(memory, sizeof *self);
    self->runner = runner_new(memory, jobs, argv0);
    return self;
}

tester_settings default_tester_settings(void) {
    return (tester_settings){
        .plan = {.seed = DEFAULT_SEED, .caps = NO_CAPS, .has_hacks = true},
        .limits = default_limits((double)CONTEST_SECONDS, CONTEST_MEGABYTES << 20),
        .shrink_seconds = DEFAULT_SHRINK_SECONDS,
        .build_seconds = DEFAULT_BUILD_SECONDS,
    };
}

unsigned default_job_count(unsigned cpus, uint64_t machine_memory, uint64_t memory_limit) {
    // A sanitizer build is allowed 1 GiB more than the limit, and a compiler may need as much.
    uint64_t memory_per_job = memory_limit + (UINT64_C(1) << 30);
    uint64_t jobs = MIN(cpus, machine_memory / memory_per_job);
    jobs = MIN(jobs, MAX_THREADS);
    return (unsigned)MAX(jobs, 1);
}

typedef struct {
    runner *runner;
    command_log log;
} run_context;

static run_result log_and_run(void *context, const run_request *request) {
    run_context *self = context;
    command_log_add(&self->log, request);
    return run_command(self->runner, request);
}

static tester_result run_pipeline_in_temp_folder(tester *self, pipeline_request request) {
    arena memory = {0};
    tester_result result = {.submission = request.submission};
    process *folder_owner = runner_start_folder_owner(self->runner, &memory, &request.build_folder);
    if (folder_owner) {
        result = run_pipeline(&request);
        process_close(folder_owner);
    } else {
        set_not_judged(&result, span_of(""), "cannot make a temporary folder: %s", strerror(errno));
    }
    arena_free(&memory);
    return result;
}

tester_result test_submission(tester *self, submission tested, const tester_settings *settings) {
    run_context context = {.runner = self->runner};
    command_log_init(&context.log, settings->show_command);
    pipeline_request request = {
        .submission = tested,
        .settings = settings,
        .run = log_and_run,
        .context = &context,
    };
    bool is_source = tested.kind == SUBMISSION_SOURCE;
    tester_result result =
        is_source ? run_pipeline_in_temp_folder(self, request) : run_pipeline(&request);
    command_log_free(&context.log);
    return result;
}
