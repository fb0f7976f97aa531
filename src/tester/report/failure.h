// The part of a report that describes a failing input.
#ifndef TESTER_REPORT_FAILURE_H
#define TESTER_REPORT_FAILURE_H

#include "tester/report/printer.h"

void print_failure(const printer *self);

#endif
