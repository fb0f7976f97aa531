// Runs someone else's program on an input, and survives whatever it does. POSIX only.
#ifndef JUDGE_CHILD_H
#define JUDGE_CHILD_H

#include "text/token.h"

enum { OUTPUT_LIMIT = 1 << 20, ERROR_OUTPUT_LIMIT = 64 << 20, ERROR_TAIL = 1024 };

typedef enum {
    CHILD_EXITED,    // `code` is its exit status
    CHILD_SIGNALLED, // `code` is the signal
    CHILD_TIMED_OUT,
    CHILD_FLOODED // `code` is the stream: 1 or 2
} child_end;

typedef struct {
    child_end end;
    int code;
    double seconds;
    size_t output_length, error_length; // all that it wrote
    size_t tail_length;
    char tail[ERROR_TAIL]; // the end of its standard error
    char output[OUTPUT_LIMIT];
} child_result;

// Returns 0, or the errno of why the command did not start. Nothing that it started is left
// running, even when a signal such as Ctrl-C ends this process meanwhile.
int child_run(char *const *command, span input, double seconds, child_result *result);

#endif
