// What the files of the `stress` command share. They read the options, save files and choose where
// to print; the tester does the rest.
#ifndef CLI_STRESS_STRESS_H
#define CLI_STRESS_STRESS_H

#include "cli/console.h"
#include "tester/tester.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV } output_format;

typedef struct {
    tester *tester;
    tester_settings settings;
    const char *save_path; // from --save, or NULL
    output_format format;
} stress_options;

// These two return the exit status.
int stress_single(const stress_options *options, submission tested);
int stress_class(const stress_options *options, const char *folder);

static inline int exit_status_for(verdict value) {
    if (value == PASSED)
        return EXIT_OK;
    return value == NOT_JUDGED ? EXIT_ERROR : EXIT_TEST_FAILED;
}

#endif
