// On POSIX systems, each run has a supervisor: this same program, started afresh as
//
//     enigmatic --supervise BOX [INPUT FOLDER PROGRAM ARGUMENT-0 ARGUMENT...]
//
// Being new and small, it passes on none of our memory, threads or descriptors. It adopts the run's
// orphans. Its standard input is a socket to us, and once that closes, it ends the run and removes
// the box. So even kill -9 leaves nothing behind.
//
//     we send          run_options, then STILL_WATCHING at each sample, and at last FINISH
//     it sends back    process_end, when the program has ended or after FINISH
#ifndef TESTER_RUNNER_SUPERVISOR_H
#define TESTER_RUNNER_SUPERVISOR_H

#include "tester/runner/process.h"

#define SUPERVISE_OPTION "--supervise"

enum { STILL_WATCHING = 'w', FINISH = 'f' };

#endif
