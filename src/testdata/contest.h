// The contest's limits. The number of cases, the time and the memory are our own assumptions.
#ifndef TESTDATA_CONTEST_H
#define TESTDATA_CONTEST_H

enum {
    CONTEST_CASES = 10000,
    CONTEST_VALUES = 300000, // over all the cases of a file
    CONTEST_MAX = 1000000000,
    CONTEST_SECONDS = 2,
    CONTEST_MEGABYTES = 256 // of memory, and of stack
};

#endif
