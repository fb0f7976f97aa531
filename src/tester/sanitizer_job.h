// The sanitizer build as a job: it is started, and then either awaited or cancelled. The build
// takes longer than the normal one, so it pays to make it in the background.
#ifndef TESTER_SANITIZER_JOB_H
#define TESTER_SANITIZER_JOB_H

#include "lib/base/threads.h"
#include "tester/toolchain/build.h"

#include <stdatomic.h>

// The fields are private. All zeros is a job that has not been started.
typedef struct {
    build_request request;
    size_t mode;
    thread_info thread;
    bool is_in_background;
    atomic_bool is_cancelled;
    built_program result;
} sanitizer_job;

// Unless `in_background` is set and a thread can be started, sanitizer_job_await() does the work.
// Only the job may use the request's arena, until the job is awaited or cancelled.
void sanitizer_job_start(sanitizer_job *self, build_request request, size_t mode,
                         bool in_background);

// Call this at most once for each start.
built_program sanitizer_job_await(sanitizer_job *self);

// Stops the compiler and discards its work. Does nothing unless a background build is pending.
void sanitizer_job_cancel(sanitizer_job *self);

#endif
