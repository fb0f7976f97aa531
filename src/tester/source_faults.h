// Two causes of a failure that lie in a source's files, and not in its code.
#ifndef TESTER_SOURCE_FAULTS_H
#define TESTER_SOURCE_FAULTS_H

#include "tester/result.h"

// Each language fails in its own way on an empty source. This names the mistake in all of them.
void diagnose_empty_source(tester_result *result);

// If the program crashed because it was not allowed to load a module, the result becomes
// NOT_JUDGED. A compiler's unreadable header is a toolchain error already.
void withhold_verdict_if_module_is_unreadable(tester_result *result);

#endif
