// The contest's limits. The number of cases, the time and the memory are this project's
// assumptions.
#ifndef TESTDATA_CONTEST_H
#define TESTDATA_CONTEST_H

enum {
    CONTEST_MAX_CASES = 10000,
    CONTEST_MAX_TOTAL_SIZE = 300000, // the sum of n over all the cases of an input
    CONTEST_MAX_VALUE = 1000000000,
    CONTEST_SECONDS = 2,
    CONTEST_MEGABYTES = 256 // both the memory limit and the stack limit
};

#endif
