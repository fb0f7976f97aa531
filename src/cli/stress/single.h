// `stress` on one submission: tests it, saves the failing input and prints the report.
#ifndef CLI_STRESS_SINGLE_H
#define CLI_STRESS_SINGLE_H

#include "cli/stress/stress_options.h"

// Returns the exit status.
int stress_single(const stress_options *options, submission tested);

#endif
