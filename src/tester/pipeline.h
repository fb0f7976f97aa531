// Takes one submission from its source to its result: build, search for a failure, analyse it.
// The pipeline starts no process itself. It is given a function that runs a command.
#ifndef TESTER_PIPELINE_H
#define TESTER_PIPELINE_H

#include "tester/result.h"

typedef struct {
    submission submission;
    const tester_settings *settings;

    // Only for a source.
    const toolchain *tools;
    const char *build_folder; // it need not exist

    // Runs compilers and the submission. Several threads may call it at once.
    run_result (*run)(void *context, const run_request *request);
    void *context;
} pipeline_request;

tester_result run_pipeline(const pipeline_request *request);

#endif
