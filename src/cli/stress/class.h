// `stress` on a class: tests every source, prints a row for each student, and saves the reports.
#ifndef CLI_STRESS_CLASS_H
#define CLI_STRESS_CLASS_H

#include "cli/stress/stress_options.h"

// Returns the exit status.
int stress_class(const stress_options *options, const char *folder);

#endif
