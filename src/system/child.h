// Runs someone else's program under limits, and survives whatever it does. This measures; the
// caller judges.
#ifndef SYSTEM_CHILD_H
#define SYSTEM_CHILD_H

#include "system/process.h"
#include "text/token.h"

enum { OUTPUT_LIMIT = 1 << 20, ERROR_OUTPUT_LIMIT = 64 << 20, ERRORS_KEPT = 1 << 20 };

// The CPU time in which a sign of life must come. A sanitizer starts in a tenth of it.
#define START_SECONDS 0.25

// Of those that apply, the first.
typedef enum {
    CHILD_INTERRUPTED,
    CHILD_FALSE_START, // it gave no sign of life
    CHILD_FLOODED,
    CHILD_OUT_OF_MEMORY,
    CHILD_OUT_OF_TIME,
    CHILD_ASLEEP, // or past its limit by the clock
    CHILD_KILLED, // `code` is for death_in_words()
    CHILD_EXITED  // `code` is its exit status
} child_end;

typedef struct {
    child_end end;
    uint32_t code;
    double seconds; // of CPU time
    double slept;
    double wall_seconds;
    uint64_t memory; // at its peak

    char *output; // all that is not a flood, with a terminator
    size_t output_room, output_length;
    uint64_t written[STREAMS];
    size_t errors_length;
    char errors[ERRORS_KEPT + 1]; // the end of its standard error, with a terminator
} child_result;

// It lasts to the end of this program. NULL if memory runs out.
child_result *child_result_new(size_t output_room);

static inline bool flooded_output(const child_result *result) {
    return result->written[STANDARD_OUTPUT] > result->output_room;
}

// How long a program may be idle. Time in which it waits for a CPU, or we are stopped, is free.
static inline double sleep_allowed(double cpu_seconds) {
    return 2 * cpu_seconds + 1;
}

// Returns 0, or the errno of why the command did not start. Nothing that it started is left
// running. catch_interruptions() comes first.
int child_run(const process_request *request, child_result *result);

static inline bool child_succeeded(const child_result *result) {
    return result->end == CHILD_EXITED && result->code == 0;
}

#endif
