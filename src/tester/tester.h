// The tester: everything behind `enigmatic stress`. This header is its only entry point.
//
//     source --toolchain--> command --+
//                                     +--runner--> run --judge--> result --report--> text
//     test plan ----------> input ----+     ^                |
//                                           +-- more inputs -+
//
// In this folder, "the judge" is the code in judge/, and "a judge" is a site such as Codeforces.
//
// pipeline.c joins the toolchain and the judge. Neither of them starts a process: tester.c gives
// them a function that calls the runner, and the unit tests give them a fake one.
//
// Threads
//   - test_submission() builds and judges on the calling thread. Several threads may call it at
//     once with one `tester`; a whole class of students is tested that way.
//   - For C and C++ with more than one job, another thread makes the sanitizer build meanwhile
//     (sanitizer_job.h).
//   - While the judge searches for a failure, it uses up to settings->jobs threads.
//   - All these threads are joined before test_submission() returns. They share one runner, which
//     limits how many programs run at once.
//
// Processes (POSIX; on Windows a job object replaces the supervisor)
//
//     enigmatic --socket--> supervisor --fork, exec--> compiler or submission --> its children
//
//   Each run has its own supervisor, which is this same executable. When its socket closes, the
//   supervisor kills the run and removes the run's temporary folder. One more supervisor owns the
//   folder of the toolchains and the builds. So no process or file is left, even if enigmatic gets
//   SIGKILL.
//
// Memory
//   - A `tester` lives in the arena that the caller gave to tester_new().
//   - The caller frees each tester_result with tester_result_free(). The result borrows the
//     submission's command, and owns everything else.
//   - Inside the tester, each run_result has its own arena. Whoever receives it frees that arena.
#ifndef TESTER_TESTER_H
#define TESTER_TESTER_H

#include "tester/best_source.h"
#include "tester/class_folder.h"
#include "tester/confinement.h"
#include "tester/report/report.h"
#include "tester/report/row.h"
#include "tester/result.h"
#include "tester/runner/process.h" // for supervise_if_asked() and process_confinement_gaps()
#include "tester/submission.h"

typedef struct tester tester;

// At most settings->jobs programs run at once, however many threads use the tester. Only a tester
// with `builds_sources` can test a source.
tester *tester_new(arena *memory, const tester_settings *settings, const char *argv0,
                   bool builds_sources);

// Removes the tester's temporary files. A result's commands are no longer valid after this.
void tester_close(tester *self);

// Builds the submission if it is a source, and runs it until an input fails. A failure is then
// shrunk and diagnosed.
tester_result test_submission(tester *self, submission tested, const tester_settings *settings);

// The contest's limits and the whole test plan. The caller must still set `jobs`.
tester_settings default_tester_settings(void);

// One job for each CPU, or fewer if that many runs would not fit in memory. Sizes are in bytes.
unsigned default_job_count(unsigned cpus, uint64_t machine_memory, uint64_t memory_limit);

#endif
