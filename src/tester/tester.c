// Connects the pipeline to the real runner, to a real temporary folder, and to the toolchains.
#include "tester/tester.h"

#include "lib/base/threads.h"
#include "os/paths.h"
#include "tester/command_log.h"
#include "tester/pipeline.h"
#include "tester/runner/runner.h"

#include <errno.h>
#include <stdatomic.h>

enum { DEFAULT_SHRINK_SECONDS = 5, DEFAULT_BUILD_SECONDS = 60 };

// A language's toolchain, which is found when the first source needs it.
typedef struct {
    monitor *lock;
    toolchain tools; // its language is NULL until then
    arena memory;
} toolchain_slot;

struct tester {
    runner *runner;
    command_log log;
    toolchain_slot toolchains[LANGUAGE_COUNT];

    // Holds a subfolder for each toolchain and for each build. NULL if it could not be made.
    const char *folder;
    int folder_errno;
    process *folder_owner;
    atomic_uint subfolder_count;
};

tester *tester_new(arena *memory, const tester_settings *settings, const char *argv0,
                   bool builds_sources) {
    tester *self = arena_alloc(memory, sizeof *self);
    self->runner = runner_new(memory, settings->jobs, argv0);
    command_log_init(&self->log, settings->show_command);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        self->toolchains[i].lock = monitor_new(memory);
    if (builds_sources)
        self->folder_owner = runner_start_folder_owner(self->runner, memory, &self->folder);
    self->folder_errno = errno;
    return self;
}

void tester_close(tester *self) {
    if (self->folder_owner)
        process_close(self->folder_owner);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        arena_free(&self->toolchains[i].memory);
    command_log_free(&self->log);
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

static run_result log_and_run(void *context, const run_request *request) {
    tester *self = context;
    command_log_add(&self->log, request);
    return run_command(self->runner, request);
}

static const char *new_subfolder_path(tester *self, arena *memory) {
    return arena_printf(memory, "%s/%u", self->folder, self->subfolder_count++);
}

static const toolchain *toolchain_for(tester *self, submission tested,
                                      const tester_settings *settings) {
    const language *source_language = language_of(submission_name(tested));
    size_t index = 0;
    while (languages[index] != source_language)
        index++;
    toolchain_slot *slot = &self->toolchains[index];
    monitor_lock(slot->lock);
    if (!slot->tools.language) {
        build_request request = {.memory = &slot->memory,
                                 .student_folder = tested.student,
                                 .folder = new_subfolder_path(self, &slot->memory),
                                 .seconds = settings->build_seconds,
                                 .run = log_and_run,
                                 .context = self};
        slot->tools = find_toolchain(source_language, &request, settings->limits.memory);
    }
    monitor_unlock(slot->lock);
    return &slot->tools;
}

tester_result test_submission(tester *self, submission tested, const tester_settings *settings) {
    pipeline_request request = {
        .submission = tested, .settings = settings, .run = log_and_run, .context = self};
    if (tested.kind != SUBMISSION_SOURCE)
        return run_pipeline(&request);

    tester_result result = {.submission = tested};
    if (!self->folder) {
        set_not_judged(&result, span_of(""), "cannot make a temporary folder: %s",
                       strerror(self->folder_errno));
        return result;
    }
    arena memory = {0};
    request.tools = toolchain_for(self, tested, settings);
    request.build_folder = new_subfolder_path(self, &memory);
    result = run_pipeline(&request);
    remove_folder(request.build_folder);
    arena_free(&memory);
    return result;
}
