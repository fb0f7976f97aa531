// The shell commands at the end of a failure's report, quoted so that the user can paste them.
#ifndef TESTER_REPORT_SUGGESTED_COMMANDS_H
#define TESTER_REPORT_SUGGESTED_COMMANDS_H

#include "tester/report/printer.h"

// Prints nothing if the failing input is too long to print and has not been saved.
void print_suggested_commands(const printer *self);

#endif
