// Picks out why a program crashed, and where in the user's own code.
#ifndef TESTER_REPORT_CRASH_H
#define TESTER_REPORT_CRASH_H

#include "tester/tester.h"

typedef struct {
    span lines;        // to show; empty if no cause is named
    const char *place; // as "F.cpp:14", if a sanitizer has named one; or NULL
} crash_story;

// From a sanitizer's report, or else from standard error. `in` is NULL for a command.
crash_story tell_of_crash(arena *memory, const run_result *run, const language *in,
                          string_list source_names);

// The first lines of a text and its last, with a mark for those between.
span both_ends(arena *memory, span text, size_t at_each_end);

#endif
