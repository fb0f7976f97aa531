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

// As they are named from the run's own folder.
#define SIGN_OF_LIFE "../notes/started"
#define SANITIZER_LOG "../notes/report"

typedef struct runner runner;

// At most `jobs` runs go at once. `our_name` is our own argv[0].
runner *runner_new(arena *memory, unsigned jobs, const char *our_name);

typedef enum {
    AS_SUBMISSION, // in its own folder, and it can write nowhere else
    AS_TOOL,       // in the user's folder, but its temporary files go to its own
    AS_USER        // just as the user's shell would start it
} run_role;

typedef struct {
    run_role role;
    word_list command;
    word_list environment; // NAME=value, on top of our own
    span input;
    run_limits limits;

    // These are optional.
    const char *folder;    // for a tool, in place of the user's
    word_list input_files; // names under which a submission finds its input in its folder too
    bool alone;            // no other run may go at the same time
    recall recalled;
    // It has sanitizers, which on some systems fail to start, or hang before main(). So it must
    // make the file SIGN_OF_LIFE soon, and has fixed addresses where the system allows.
    bool must_show_life;
} run_request;

// An interruption abandons every run. The caller frees the record's texts.
run_record run_command(runner *self, const run_request *request);

// A folder among the temporary files, which lasts until process_close() or until we end, however we
// end. NULL, with errno set, if there can be none.
process *runner_lease_folder(const runner *self, arena *memory, const char **path);

#endif
