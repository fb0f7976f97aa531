// Reads the report of a sanitizer, or of the C++ library's checks.
#ifndef JUDGE_FINDINGS_H
#define JUDGE_FINDINGS_H

#include "system/child.h"

// Where the report starts. NULL if there is none.
const char *find_sanitizer_report(const child_result *run);

// The first "F.cpp:14" in a text, for a source named "F.cpp". Else an empty span.
span place_in_source(const char *text, const char *file_name);

#endif
