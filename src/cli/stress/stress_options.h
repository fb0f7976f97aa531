// The options of the `stress` command, once they have been read.
#ifndef CLI_STRESS_STRESS_OPTIONS_H
#define CLI_STRESS_STRESS_OPTIONS_H

#include "cli/console.h"
#include "tester/tester.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV } output_format;

typedef struct {
    tester_settings settings;
    const char *save_path;       // from --save, or NULL
    string_list allowed_folders; // from --allow-read
    output_format format;
} stress_options;

static inline int exit_status_for(verdict value) {
    if (value == PASSED)
        return EXIT_OK;
    return value == NOT_JUDGED ? EXIT_ERROR : EXIT_TEST_FAILED;
}

#endif
