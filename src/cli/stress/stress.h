// What the parts of `enigmatic stress` share.
#ifndef CLI_STRESS_H
#define CLI_STRESS_H

#include "cli/console.h"
#include "tester/tester.h"

typedef struct {
    tester_settings exam;
    const char *input; // these two are options' values, or NULL
    const char *save;
    bool json;
} stress_settings;

// Each returns the exit status.
int stress_one(const stress_settings *settings, submission of);
int stress_folder(const stress_settings *settings, const char *folder);

static inline int exit_status_for(verdict given) {
    if (given == PASSED)
        return EXIT_OK;
    return given == NOT_JUDGED ? EXIT_ERROR : EXIT_TEST_FAILED;
}

#endif
