// Reduces a sanitizer's report or a runtime's stack trace to the cause of the crash and the stack
// frames in the user's own code.
#ifndef TESTER_CRASH_SUMMARY_H
#define TESTER_CRASH_SUMMARY_H

#include "tester/result.h"

// `source_language` is NULL for a program or a command, whose output has no known format.
// `source_names` are the base names of the user's source and headers.
crash_summary summarise_crash(arena *memory, const run_result *run, const language *source_language,
                              string_list source_names);

#endif
