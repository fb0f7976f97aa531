// Starts, measures and kills one program together with all its child processes. process_posix.c and
// process_windows.c each implement this interface.
#ifndef TESTER_RUNNER_PROCESS_H
#define TESTER_RUNNER_PROCESS_H

#include "tester/runner/run.h"

typedef struct {
    double seconds;  // CPU time
    uint64_t memory; // resident bytes
    bool runnable;   // some thread is running, or is waiting for a CPU
} process_usage;

// Why the program could not be started, or why its exit status is unknown.
typedef struct {
    enum {
        FAILURE_NONE,
        FAILURE_EXEC,           // the program's file was not found, or could not be executed
        FAILURE_SETUP,          // the runner could not create or prepare a process
        FAILURE_SUPERVISOR_DIED // POSIX only
    } kind;
    int error; // the errno, for FAILURE_EXEC and FAILURE_SETUP
} process_failure;

typedef struct {
    process_failure failure;
    bool killed;   // by a signal, or by an exception on Windows
    uint32_t code; // the signal or exception if `killed`, and otherwise the exit status
    process_usage usage;
} process_result;

typedef enum { STANDARD_OUTPUT, STANDARD_ERROR, STREAM_COUNT } output_stream;

typedef struct process process;

// The file in the temporary folder that becomes the program's standard input.
#define STDIN_FILE_NAME "input"

// Starts request->command, with exactly the request's environment and working directory. An empty
// command starts no program. `argv0` is the tester's own argv[0]. `temp_folder` contains
// STDIN_FILE_NAME, and process_close() removes the folder.
//
// Never returns NULL. If the program cannot start, it counts as ended, and process_finish() gives
// the reason.
process *process_start(arena *memory, const char *argv0, const char *temp_folder,
                       const run_request *request);

// Sleeps for up to `seconds`. May return early if the program writes output or ends.
void process_wait(process *self, double seconds);

// The next three functions never block.
size_t process_read(process *self, output_stream stream, char *buffer, size_t capacity);
bool process_has_ended(process *self);

// Call this regularly. If the calls stop, the program may be paused until the next call.
process_usage process_sample(process *self);

// Kills the program and all its descendants, if they are still running.
process_result process_finish(process *self);

// Releases the pipes and removes the temporary folder.
void process_close(process *self);

// Describes process_result.code for a killed program, such as "signal 11 (Segmentation fault)".
const char *describe_signal_or_exception(arena *memory, uint32_t code);

// A warning for the user if this system cannot apply the limits as a judge would, or else NULL.
// Pass `sets_own_stack_size` if a linker flag or the runtime sets the stack size.
const char *process_limit_warning(arena *memory, uint64_t stack_bytes, bool sets_own_stack_size);

// What a confined run can still do on this system, such as "use UDP". NULL if there is nothing.
const char *process_confinement_gaps(arena *memory);

// Call this first in main(). If this process was started as a supervisor (see supervisor.h), the
// function does the supervisor's work and never returns.
void supervise_if_asked(int argc, char **argv);

#endif
