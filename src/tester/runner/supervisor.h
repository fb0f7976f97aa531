// On POSIX systems, every run involves three processes:
//
//     tester            reads the output, samples the usage, and decides when to stop the run
//       supervisor      starts the program, adopts its orphans, kills them all, and cleans up
//         program       in a process group of its own
//
// The supervisor is a new instance of the tester's executable:
//
//     enigmatic --supervise TEMP_FOLDER [STDIN_FILE WORKING_DIRECTORY PROGRAM
//                                        READABLE_PATH... '' WRITABLE_PATH... '' ARGV0 ARGUMENT...]
//
// Because it is new and small, the program inherits none of the tester's memory or descriptors.
// Without the bracketed arguments, the supervisor only looks after the temporary folder.
//
// The supervisor's standard input is the control socket, whose other end is in the tester:
//
//     the tester sends        run_options, then a heartbeat at every sample, then MESSAGE_FINISH
//     the supervisor sends    process_result, once the program has ended or after MESSAGE_FINISH
//
// When the socket closes, the supervisor kills the program and removes the temporary folder. So
// nothing is left behind even if the tester gets SIGKILL.
#ifndef TESTER_RUNNER_SUPERVISOR_H
#define TESTER_RUNNER_SUPERVISOR_H

#include "tester/runner/process.h"

#define SUPERVISE_OPTION "--supervise"

// Each message is one byte.
enum { MESSAGE_HEARTBEAT = 'h', MESSAGE_FINISH = 'f' };

#endif
