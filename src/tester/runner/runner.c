// Takes one run from its request to its result. runner.h lists the steps.
#include "tester/runner/runner.h"

#include "os/clock.h"
#include "os/paths.h"
#include "tester/runner/accounting.h"
#include "tester/runner/capture.h"
#include "tester/runner/job_slots.h"
#include "tester/runner/run_folder.h"

#include <errno.h>

enum {
    READ_BUFFER_BYTES = 1 << 16, // the capacity of a pipe on Linux
    MAX_CAPTURED_STDERR_BYTES = 1 << 20
};

// In this time, a program that allocates memory in an endless loop grows by about 30 MB.
static const double sample_interval_seconds = 0.01;

struct runner {
    const char *argv0;
    monitor *slots_lock;
    job_slots slots;
};

// A run in progress.
typedef struct {
    const run_request *request;
    arena memory; // freed when the run is over
    run_folder folder;
    process *child;
    run_totals totals;
    output_capture captures[STREAM_COUNT];
} active_run;

runner *runner_new(arena *memory, unsigned jobs, const char *argv0) {
    runner *self = arena_alloc(memory, sizeof *self);
    *self = (runner){.argv0 = argv0, .slots_lock = monitor_new(memory), .slots = {.total = jobs}};
    return self;
}

static void acquire_slots(runner *self, bool exclusive) {
    monitor_lock(self->slots_lock);
    job_slots_start_waiting(&self->slots, exclusive);
    while (!job_slots_try_acquire(&self->slots, exclusive))
        monitor_wait(self->slots_lock);
    monitor_unlock(self->slots_lock);
}

static void release_slots(runner *self, bool exclusive) {
    monitor_lock(self->slots_lock);
    job_slots_release(&self->slots, exclusive);
    monitor_unlock(self->slots_lock);
}

// ---- Starting the program

static process *start_program(active_run *run, const char *argv0) {
    arena *memory = &run->memory;
    run_request resolved = *run->request;
    if (resolved.options.role != RUN_AS_USER)
        set_variable(memory, &resolved.environment,
                     arena_printf(memory, "%s=%s", this_os.temp_folder_variable, run->folder.work));
    string_list_append(memory, &resolved.readable_paths, STRING_LIST(run->folder.root));
    string_list_append(memory, &resolved.writable_paths,
                       STRING_LIST(run->folder.work, run->folder.logs, "/dev/null", "/dev/zero"));
    if (resolved.options.role == RUN_AS_SUBMISSION)
        resolved.folder = run->folder.work;
    else if (!resolved.folder)
        resolved.folder = ".";
    return process_start(memory, argv0, run->folder.root, &resolved);
}

// ---- While the program runs

// Returns true if there was any output to read.
static bool read_output(active_run *run) {
    char buffer[READ_BUFFER_BYTES];
    bool had_output = false;
    for (output_stream stream = STANDARD_OUTPUT; stream < STREAM_COUNT; stream++) {
        size_t count = process_read(run->child, stream, buffer, sizeof buffer);
        run->totals.stream_bytes[stream] += count;
        capture_append(&run->captures[stream], (span){buffer, count});
        had_output |= count > 0;
    }
    return had_output;
}

static void sample_files(active_run *run) {
    const run_options *options = &run->request->options;
    if (options->role != RUN_AS_SUBMISSION)
        return;
    run->totals.file_bytes = run_folder_bytes_written(&run->folder);
    run->totals.lacks_started_marker =
        options->uses_sanitizers && !is_regular_file(run->folder.started_marker);
}

static bool is_interrupted_or_cancelled(const run_request *request) {
    return pending_interrupt() || is_cancelled(request->options.cancel);
}

static bool may_continue(const active_run *run) {
    run_status status;
    return !find_exceeded_limit(&run->totals, run->request->options.limits, &status) &&
           !is_interrupted_or_cancelled(run->request);
}

// The loop does not wait for end-of-file on the pipes, because the program's children may keep
// them open. It ends when the program has ended and the pipes are empty.
static void watch_program(active_run *run) {
    double last_sample_time = seconds_now();
    double next_sample_time = last_sample_time + sample_interval_seconds;
    while (may_continue(run)) {
        bool has_ended = process_has_ended(run->child);
        bool had_output = read_output(run);
        if (has_ended && !had_output)
            break;
        double now = seconds_now();
        if (now >= next_sample_time) {
            add_usage_sample(&run->totals, process_sample(run->child), now - last_sample_time);
            sample_files(run);
            last_sample_time = now;
            // Counted from the end of the sample, so that slow samples leave time to read output.
            next_sample_time = seconds_now() + sample_interval_seconds;
        }
        if (!had_output)
            process_wait(run->child, sample_interval_seconds);
    }
}

// ---- The result

static run_status final_status(const active_run *run, process_result outcome) {
    if (is_interrupted_or_cancelled(run->request))
        return RUN_CANCELLED;
    if (outcome.failure.kind != FAILURE_NONE)
        return RUN_SYSTEM_ERROR;
    if (run->totals.lacks_started_marker)
        return RUN_SANITIZER_DID_NOT_START;
    run_status status;
    if (find_exceeded_limit(&run->totals, run->request->options.limits, &status))
        return status;
    return outcome.killed ? RUN_KILLED : RUN_EXITED;
}

// Advice to append to the error message. Returns NULL unless the errno means that the system has
// run out of a resource.
static const char *resource_hint(int error) {
    if (error == EAGAIN)
        return "; check the limit on processes, ulimit -u";
    if (error == EMFILE || error == ENFILE)
        return "; check the limit on open files, ulimit -n";
    if (error == ENOMEM)
        return "; check the free memory";
    return NULL;
}

static void describe_failure(process_failure failure, run_result *result) {
    const char *hint = resource_hint(failure.error);
    if (failure.kind == FAILURE_SUPERVISOR_DIED) {
        result->error = "the process that supervised the run was killed";
    } else if (failure.kind == FAILURE_EXEC && !hint) {
        result->start_errno = failure.error;
        result->error = strerror(failure.error);
    } else {
        result->error = arena_printf(&result->memory, "cannot start a process: %s%s",
                                     strerror(failure.error), hint ? hint : "");
    }
}

static void report_write_error(run_result *result) {
    result->status = RUN_SYSTEM_ERROR;
    result->error =
        arena_printf(&result->memory, "cannot write a temporary file: %s", strerror(errno));
}

// On a full disk, STARTED_MARKER cannot be created, a sanitizer's report is lost, and a program
// that writes its answers to a file crashes or seems to print nothing.
static bool could_be_caused_by_full_disk(const run_result *result) {
    if (run_succeeded(result))
        return result->output.length == 0;
    return result->status == RUN_SANITIZER_DID_NOT_START || result->status == RUN_KILLED ||
           result->status == RUN_EXITED;
}

static void fill_result(active_run *run, process_result outcome, run_result *result) {
    add_usage_sample(&run->totals, outcome.usage, 0);
    sample_files(run);

    result->status = final_status(run, outcome);
    if (outcome.failure.kind != FAILURE_NONE)
        describe_failure(outcome.failure, result);
    else if (outcome.killed)
        result->error = describe_signal_or_exception(&result->memory, outcome.code);
    else
        result->exit_status = outcome.code;

    result->seconds = run->totals.seconds;
    result->idle_seconds = run->totals.idle_seconds;
    result->peak_memory = run->totals.memory;
    result->output = capture_finish(&run->captures[STANDARD_OUTPUT], &result->memory);
    result->standard_error = capture_finish(&run->captures[STANDARD_ERROR], &result->memory);
    if (run->request->options.role != RUN_AS_SUBMISSION)
        return;
    run_folder_read_files(&run->folder, run->request, result);
    if (could_be_caused_by_full_disk(result) && !run_folder_has_space(&run->memory, &run->folder))
        report_write_error(result);
}

static void run_in_temp_folder(const char *argv0, const run_request *request, run_result *result) {
    active_run run = {.request = request};
    // The last read may go beyond the output limit. The capture has room for that read too, so the
    // middle of standard output is never dropped.
    run.captures[STANDARD_OUTPUT].capacity =
        (size_t)request->options.limits.output + READ_BUFFER_BYTES;
    run.captures[STANDARD_ERROR].capacity = MAX_CAPTURED_STDERR_BYTES;

    if (run_folder_create(&run.memory, request, &run.folder)) {
        run.child = start_program(&run, argv0);
        watch_program(&run);
        fill_result(&run, process_finish(run.child), result);
        process_close(run.child);
    } else {
        report_write_error(result);
    }
    arena_free(&run.memory);
}

run_result run_command(runner *self, const run_request *request) {
    const span empty = span_of("");
    run_result result = {.status = RUN_CANCELLED,
                         .output = empty,
                         .standard_error = empty,
                         .sanitizer_report = empty,
                         .output_file_contents = empty};
    acquire_slots(self, request->options.exclusive);
    if (!is_interrupted_or_cancelled(request))
        run_in_temp_folder(self->argv0, request, &result);
    release_slots(self, request->options.exclusive);
    return result;
}

process *runner_start_folder_owner(const runner *self, arena *memory, const char **path) {
    *path = make_temp_folder(memory);
    if (!*path)
        return NULL;
    const run_request no_program = {.environment = process_environment()};
    return process_start(memory, self->argv0, *path, &no_program);
}
