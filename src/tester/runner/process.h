// Starts, measures and ends one program with all that it starts. process_posix.c and
// process_windows.c each have all of it.
#ifndef TESTER_RUNNER_PROCESS_H
#define TESTER_RUNNER_PROCESS_H

#include "tester/runner/run.h"

typedef struct {
    double seconds;
    uint64_t memory; // resident
    bool runnable;   // on a CPU, or waiting for one
} process_usage;

typedef struct {
    int start_error; // an errno, or 0
    bool killed;     // by a signal or an exception
    uint32_t code;   // that one, or else the exit status
    process_usage used;
} process_end;

typedef enum { STANDARD_OUTPUT, STANDARD_ERROR, STREAMS } stream;

typedef struct process process;

// The program's standard input, within its temporary folder.
#define INPUT_FILE "input"

// Starts request->command, with exactly the request's environment and folder. An empty command
// starts nothing. `box` is a temporary folder that holds INPUT_FILE; process_close() removes it.
// A process that cannot start has ended at once, and process_finish() says why.
process *process_start(arena *memory, const char *own_program, const char *box,
                       const run_request *request);

// Returns early when the process writes or ends.
void process_wait(process *self, double seconds);

// These three do not wait. A process that goes unsampled for long may be paused until it is again.
size_t process_read(process *self, stream from, char *bytes, size_t capacity);
bool process_has_ended(process *self);
process_usage process_sample(process *self);

// Kills all that is left.
process_end process_finish(process *self);
void process_close(process *self);

const char *death_in_words(arena *memory, uint32_t code);

// Our own environment.
string_list process_environment(void);

// What this system cannot give of a judge's limits, or else NULL. A program may have been linked
// with the stack that it needs.
const char *process_limit_warning(arena *memory, uint64_t stack, bool has_linked_stack_size);

// To call first in main(). It does not return if we were started to watch over a run.
void supervise_if_asked(int argc, char **argv);

#endif
