// Adds up what a run has used, and compares the totals with the limits.
#include "tester/runner/accounting.h"

// A longer gap between two samples means that the tester itself was stopped or starved of CPU. The
// excess is not charged to the program as idle time.
static const double max_sample_gap_seconds = 0.1;

// How long a sanitizer build may take to reach main(). A normal start needs about a tenth of this
// CPU time. The idle time is more generous, because a virus scanner may delay a new executable.
static const double max_startup_cpu_seconds = 0.25;
static const double max_startup_idle_seconds = 1;

void add_usage_sample(run_totals *totals, process_usage sample, double elapsed_seconds) {
    bool was_idle = !sample.runnable && sample.seconds <= totals->seconds;
    if (was_idle)
        totals->idle_seconds += MIN(elapsed_seconds, max_sample_gap_seconds);
    totals->seconds = MAX(totals->seconds, sample.seconds);
    totals->memory = MAX(totals->memory, sample.memory);
}

bool find_exceeded_limit(const run_totals *totals, run_limits limits, run_status *status) {
    bool should_have_started = totals->seconds > max_startup_cpu_seconds ||
                               totals->idle_seconds > max_startup_idle_seconds;
    if (totals->lacks_started_marker && should_have_started)
        *status = RUN_SANITIZER_DID_NOT_START;
    else if (totals->stream_bytes[STANDARD_OUTPUT] > limits.output)
        *status = RUN_STDOUT_LIMIT;
    else if (totals->stream_bytes[STANDARD_ERROR] > MAX_STDERR_OR_FILE_BYTES)
        *status = RUN_STDERR_LIMIT;
    else if (totals->file_bytes > MAX_STDERR_OR_FILE_BYTES)
        *status = RUN_FILE_LIMIT;
    else if (totals->memory > limits.memory)
        *status = RUN_MEMORY_LIMIT;
    else if (totals->seconds > limits.seconds)
        *status = RUN_CPU_LIMIT;
    else if (totals->idle_seconds > limits.idle_seconds)
        *status = RUN_IDLE_LIMIT;
    else
        return false;
    return true;
}
