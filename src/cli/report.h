// What `stress` tells the user about a failure.
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "judge/shrink.h"

// Reports shrunk->best. The input goes to `save` if that is not NULL, and else to a new file if it
// is too large to show. False if a file could not be written.
bool report_failure(const shrinker *shrunk, const char *save);

#endif
