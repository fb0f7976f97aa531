// The folder that --save names for a class. The report on class/anna/F.cpp goes to
// DIR/anna/F.cpp.txt, and the failing input to DIR/anna/F.cpp.in.
#ifndef CLI_STRESS_CLASS_REPORTS_H
#define CLI_STRESS_CLASS_REPORTS_H

#include "cli/stress/stress_options.h"

// Exits with a message unless the path is an empty folder or does not exist. So a report can
// neither replace a file, nor lie beside the stale report of an earlier marking.
void refuse_used_report_folder(const char *path);

// Sets row->saved_in if there is a failing input. Returns false after an error message.
bool save_student_report(arena *memory, const char *folder, const tester_result *result,
                         const tester_settings *settings, result_row *row);

#endif
