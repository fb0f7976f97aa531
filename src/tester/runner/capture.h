// Stores a program's output in a bounded amount of memory. If the output is too long, its start and
// its end are kept, and TRUNCATION_MARK replaces the middle.
#ifndef TESTER_RUNNER_CAPTURE_H
#define TESTER_RUNNER_CAPTURE_H

#include "util/arena.h"

// To start a capture, set `capacity` and leave the other fields zero.
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} output_capture;

void capture_append(output_capture *capture, span more);

// Returns the text, NUL-terminated and owned by the arena, and frees the capture's buffer.
span capture_finish(output_capture *capture, arena *memory);

#endif
