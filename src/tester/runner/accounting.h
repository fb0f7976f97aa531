// Adds up what a run has used, and compares the totals with the limits.
#ifndef TESTER_RUNNER_ACCOUNTING_H
#define TESTER_RUNNER_ACCOUNTING_H

#include "tester/runner/process.h"

typedef struct {
    double seconds; // CPU time
    double idle_seconds;
    uint64_t memory; // peak resident bytes
    uint64_t stream_bytes[STREAM_COUNT];
    uint64_t file_bytes;
    bool lacks_started_marker; // a sanitizer build has not created STARTED_MARKER yet
} run_totals;

// `elapsed_seconds` is the wall time since the previous sample.
void add_usage_sample(run_totals *totals, process_usage sample, double elapsed_seconds);

// If the totals exceed a limit, sets `status` to the first such limit in the order of run_status.
bool find_exceeded_limit(const run_totals *totals, run_limits limits, run_status *status);

#endif
