// What is known of a run so far, and which limit that passes.
#ifndef TESTER_RUNNER_WATCH_H
#define TESTER_RUNNER_WATCH_H

#include "tester/runner/process.h"

typedef struct {
    double seconds, idle_seconds;
    uint64_t memory;
    uint64_t written[STREAMS];
    uint64_t file_bytes;
    bool lacks_sign_of_life;
} run_tally;

// `passed` is the time since the last sample, by the clock.
void tally_sample(run_tally *self, process_usage used, double passed);

// RUN_EXITED if there is none.
run_status limit_passed(const run_tally *self, run_limits limits);

// The start and the end of a stream, with a mark in the place of what is left out.
typedef struct {
    char *bytes;
    size_t length;
    size_t most;
} kept_stream;

void keep_bytes(kept_stream *self, span more);

#endif
