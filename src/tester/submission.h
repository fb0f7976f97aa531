// What the user asks to have tested, and advice for when it cannot be started.
#ifndef TESTER_SUBMISSION_H
#define TESTER_SUBMISSION_H

#include "util/arena.h"

typedef struct {
    enum {
        SUBMISSION_SOURCE,  // is built, and then run in a temporary folder
        SUBMISSION_PROGRAM, // an executable without arguments; is run in a temporary folder
        SUBMISSION_COMMAND  // is run in the user's folder, and may write anywhere
    } kind;
    string_list command; // for a source or a program, only its path
    const char *student; // for a source in a class: the student's folder, or else the source itself
} submission;

static inline const char *submission_name(submission self) {
    return self.command.items[0];
}

// Decides what arguments such as `F.cpp`, `./a.out` or `python3 F.py` stand for. There is at least
// one argument. A folder counts as a source. The caller must refuse a source that has arguments.
submission submission_from_arguments(arena *memory, string_list arguments);

// Returns what is wrong with a script's #! line, or NULL. execve() would report a missing
// interpreter as ENOENT, which reads as if the script were missing.
const char *check_shebang(arena *memory, const char *name);

// Returns advice on a command that did not start, or else `os_error`, the text of its errno.
const char *explain_start_error(arena *memory, const char *name, const char *os_error);

#endif
