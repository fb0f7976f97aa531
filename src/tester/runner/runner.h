// Runs a program under limits, and cleans up after it even if it crashes, hangs, forks or floods
// its output. The runner only measures; its caller gives the verdict. Any number of threads may
// share one runner.
//
// A run waits for a slot (job_slots.h), gets a temporary folder (run_folder.h) and starts
// (process.h). The calling thread then stores the output (capture.h) and samples the usage
// (accounting.h), until the program ends or exceeds a limit.
#ifndef TESTER_RUNNER_RUNNER_H
#define TESTER_RUNNER_RUNNER_H

#include "tester/runner/process.h"
#include "tester/runner/run.h"

typedef struct runner runner;

// At most `jobs` programs run at the same time. `argv0` is the tester's own argv[0].
runner *runner_new(arena *memory, unsigned jobs, const char *argv0);

// Blocks until the run is over. An interrupt, such as Ctrl-C, cancels every run. The caller frees
// the result's `memory`.
run_result run_command(runner *self, const run_request *request);

// Creates a temporary folder and sets `path`. Returns a process that runs no program and only owns
// the folder. The folder is removed by process_close(), or on POSIX systems when the tester dies,
// even by SIGKILL. On failure, sets errno and returns NULL.
process *runner_start_folder_owner(const runner *self, arena *memory, const char **path);

#endif
