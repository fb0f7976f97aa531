// Decides which of a student's sources gives the student's mark.
#ifndef TESTER_BEST_SOURCE_H
#define TESTER_BEST_SOURCE_H

#include "tester/class_folder.h"
#include "tester/result.h"

// Whether the first result should be shown rather than the second. The sizes are of their files.
bool is_better_source(const tester_result *first, uint64_t first_size, const tester_result *second,
                      uint64_t second_size);

// Changes the result of a student's best source to account for the student's other files. For a
// student with no source, pass a result that is all zeros.
void account_for_other_files(tester_result *best, const student *owner);

#endif
