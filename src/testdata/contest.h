// The contest's limits. The number of cases, the time and the memory are our own assumptions.
#ifndef TESTDATA_CONTEST_H
#define TESTDATA_CONTEST_H

enum {
    CONTEST_MAX_CASES = 10000,
    CONTEST_MAX_TOTAL_SIZE = 300000, // over all the cases of a file
    CONTEST_MAX_VALUE = 1000000000,
    CONTEST_SECONDS = 2,
    CONTEST_MEGABYTES = 256 // of memory, and of stack
};

#endif
