// Short descriptions of a result, shared by the full report and the rows of a class.
#ifndef TESTER_REPORT_DESCRIBE_RESULT_H
#define TESTER_REPORT_DESCRIBE_RESULT_H

#include "tester/result.h"

// Such as "WRONG ANSWER".
const char *verdict_name(verdict value);

// How the settings restrict the tests, such as "no hacks". NULL if the whole plan is run.
const char *describe_restrictions(arena *memory, const tester_settings *settings);

// How the failing run went wrong, such as "exit status 3". Not for WRONG_ANSWER.
const char *describe_failed_run(arena *memory, const tester_result *result);

// Whether a message of the program, or of its build, says that a permission was denied.
bool mentions_denied_permission(const tester_result *result);

// "YES" or "NO": the right answer to the first case that the failing run got wrong.
const char *expected_answer(const trial *failure, game_rules rules);

// Rounded up.
unsigned to_megabytes(uint64_t bytes);

#endif
