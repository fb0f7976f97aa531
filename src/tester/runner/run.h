// One run of a program: what is asked for, and what happened. This header is all that the judge
// and the toolchain know of the runner.
#ifndef TESTER_RUNNER_RUN_H
#define TESTER_RUNNER_RUN_H

#include "util/arena.h"

// ---- The request

// The limits apply to the program and all its child processes together.
typedef struct {
    double seconds;      // CPU time
    double idle_seconds; // time asleep. Waiting for a CPU and being stopped do not count
    uint64_t memory;     // resident bytes. A page that several processes share counts once
    uint64_t stack;      // bytes
    uint64_t output;     // bytes on standard output
} run_limits;

// The limit on a run's standard error, and also the separate limit on the total size of the files
// that it writes. Debug output stays far below this limit.
enum { MAX_STDERR_OR_FILE_BYTES = 64 << 20 };

// Polled while the program runs. The run is cancelled once `poll` returns true.
typedef struct {
    bool (*poll)(const void *context); // NULL if the run is never cancelled
    const void *context;
} cancel_token;

static inline bool is_cancelled(cancel_token token) {
    return token.poll && token.poll(token.context);
}

typedef enum {
    RUN_AS_SUBMISSION, // in an empty temporary folder; with Linux's Landlock, it writes only there
    RUN_AS_TOOL,       // a compiler or interpreter: in run_request.folder, with its own TMPDIR
    RUN_AS_USER        // exactly as the user's shell would start it
} run_role;

// How to run a program. The same struct goes from the judge to the runner to the supervisor.
typedef struct {
    run_role role;
    run_limits limits;
    cancel_token cancel;

    // The program is a sanitizer build. On some systems such a build fails to start, or hangs
    // before main(). So it runs without address randomisation, and must soon create the file
    // STARTED_MARKER to show that it has started.
    bool uses_sanitizers;
    // A sanitizer's stack trace gets function names and line numbers. Looking them up takes longer
    // than running a small input, so this is usually off.
    bool symbolize;
    // The program reads and writes only the request's paths and its own temporary folder, and has
    // no network. process_confinement_gaps() says how much of this the system enforces.
    bool is_confined;
    // No other program runs at the same time.
    bool exclusive;
    // The input is also in the run's folder, as input.txt and under other common names.
    bool provides_input_files;
} run_options;

// What to run.
typedef struct {
    string_list command;
    string_list environment; // all the NAME=value entries
    span input;
    const char *folder; // the working directory of a tool; NULL means the user's own
    // For a confined run: files, and folders with all that is below them.
    string_list readable_paths;
    string_list writable_paths;
    run_options options;
} run_request;

// Files that a sanitizer build writes, relative to its working directory. STARTED_MARKER is created
// by toolchain/support/sanitizer_hooks.c, which is linked into every such build.
#define LOG_FOLDER_NAME "logs"
#define STARTED_MARKER "../" LOG_FOLDER_NAME "/started"
#define SANITIZER_LOG "../" LOG_FOLDER_NAME "/report"

// ---- The result

// If several of these apply to a run, its status is the first of them.
typedef enum {
    RUN_SYSTEM_ERROR, // the program could not be started, or a full disk spoilt its run
    RUN_CANCELLED,
    RUN_SANITIZER_DID_NOT_START, // STARTED_MARKER never appeared
    RUN_STDOUT_LIMIT,
    RUN_STDERR_LIMIT,
    RUN_FILE_LIMIT,
    RUN_MEMORY_LIMIT,
    RUN_CPU_LIMIT,
    RUN_IDLE_LIMIT,
    RUN_KILLED, // by a signal, or by an exception on Windows
    RUN_EXITED
} run_status;

typedef struct {
    run_status status;
    uint32_t exit_status; // for RUN_EXITED
    int start_errno; // for RUN_SYSTEM_ERROR, if the program could not be executed; 0 if the runner
                     // itself failed
    const char *error; // for RUN_SYSTEM_ERROR and RUN_KILLED: the reason, for the user

    double seconds; // CPU time
    double idle_seconds;
    uint64_t peak_memory; // peak resident bytes

    span output;
    span standard_error; // if it is very long, a marker replaces its middle
    span sanitizer_report;

    // The name and contents of the largest file that the program wrote in its folder, among those
    // within the output limit. The name is NULL if there is no such file.
    const char *output_file_name;
    span output_file_contents;

    arena memory; // owns all the strings above
} run_result;

static inline bool run_succeeded(const run_result *run) {
    return run->status == RUN_EXITED && run->exit_status == 0;
}

// The wall time that the run would take on an otherwise idle machine.
static inline double run_duration(const run_result *run) {
    return run->seconds + run->idle_seconds;
}

#endif
