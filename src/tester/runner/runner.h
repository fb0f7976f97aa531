// Runs someone else's program under limits, and survives whatever it does. This measures, and its
// caller judges. Any number of threads may share a runner.
//
// Each run has a box among the temporary files, which is removed with all that it has started:
//
//     input     its standard input
//     work/     its own folder, which starts empty
//     notes/    for the code that we add to it: a sign of life, and a sanitizer's report
#ifndef TESTER_RUNNER_RUNNER_H
#define TESTER_RUNNER_RUNNER_H

#include "tester/runner/process.h"
#include "tester/runner/run.h"

typedef struct runner runner;

// At most `jobs` runs go at once. `own_program` is our own argv[0].
runner *runner_new(arena *memory, unsigned jobs, const char *own_program);

// An interruption abandons every run. The caller frees the record's texts.
run_result run_command(runner *self, const run_request *request);

// A folder among the temporary files, which lasts until process_close() or until we end, however we
// end. NULL, with errno set, if there can be none.
process *runner_open_temp_folder(const runner *self, arena *memory, const char **path);

#endif
