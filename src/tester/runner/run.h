// What a run may use, and what it did. This is all that the judge knows of the runner.
#ifndef TESTER_RUNNER_RUN_H
#define TESTER_RUNNER_RUN_H

#include "util/arena.h"

// Of a program together with all that it starts.
typedef struct {
    double seconds;      // of CPU time
    double idle_seconds; // of sleep. Waiting for a CPU, or being stopped, is free
    uint64_t memory;     // resident
    uint64_t stack;
    uint64_t output;
} run_limits;

// For standard error, and again for the files in its folder. Printing for debugging stays far
// below it.
enum { CHATTER_LIMIT = 64 << 20 };

// Of those that apply, the first.
typedef enum {
    RUN_NOT_STARTED, // `trouble` says why
    RUN_ABANDONED,   // it was no longer wanted
    RUN_FALSE_START, // it gave no sign of life
    RUN_FLOODED_OUTPUT,
    RUN_FLOODED_ERRORS,
    RUN_FLOODED_FILES,
    RUN_OUT_OF_MEMORY,
    RUN_OUT_OF_TIME,
    RUN_ASLEEP,
    RUN_KILLED, // `trouble` says by what
    RUN_EXITED
} run_end;

typedef struct {
    run_end end;
    uint32_t exit_status;
    const char *trouble;
    double seconds; // of CPU time
    double slept;
    uint64_t memory; // at its peak

    span output;
    span errors; // if it is very long, a mark stands for its middle
    span report; // of a sanitizer

    // The largest file that it wrote in its own folder. The name is NULL if there is none.
    const char *file_name;
    span file;

    arena texts; // holds all of the above
} run_record;

static inline bool run_succeeded(const run_record *run) {
    return run->end == RUN_EXITED && run->exit_status == 0;
}

static inline double cost_of(const run_record *run) {
    return run->seconds + run->slept;
}

// A question that a run asks again and again. It is abandoned once the answer is yes.
typedef struct {
    bool (*is_due)(const void *context); // NULL for never
    const void *context;
} recall;

static inline bool is_recalled(recall by) {
    return by.is_due && by.is_due(by.context);
}

#endif
