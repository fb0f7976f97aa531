// The temporary folder that each run has to itself. It contains:
//
//     STDIN_FILE_NAME     the program's standard input
//     work/               TMPDIR for a submission or a tool; a submission also runs here
//     LOG_FOLDER_NAME/    STARTED_MARKER and SANITIZER_LOG, which a sanitizer build writes
#ifndef TESTER_RUNNER_RUN_FOLDER_H
#define TESTER_RUNNER_RUN_FOLDER_H

#include "tester/runner/run.h"

// Absolute paths.
typedef struct {
    const char *root;
    const char *work;
    const char *logs;
    const char *started_marker;
} run_folder;

// Creates the folder and writes the input. On failure, leaves nothing behind, sets errno and
// returns false.
bool run_folder_create(arena *memory, const run_request *request, run_folder *folder);

// Returns false, with errno set, if the disk is full or the user's quota is used up.
bool run_folder_has_space(arena *memory, const run_folder *folder);

// The disk space taken by everything in the folders to which a submission may write.
uint64_t run_folder_bytes_written(const run_folder *folder);

// Stores in the result the largest output file and the sanitizer's report, if there are any.
void run_folder_read_files(const run_folder *folder, const run_request *request,
                           run_result *result);

#endif
