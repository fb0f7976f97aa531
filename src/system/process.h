// Starts, limits, measures and ends someone else's program, one at a time. process_posix.c and
// process_windows.c each have all of it; child.c keeps the watch.
#ifndef SYSTEM_PROCESS_H
#define SYSTEM_PROCESS_H

#include "text/phrase.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *const *command; // ends in NULL
    const char *folder;   // to run in; NULL for ours
    const char *input;    // the file that is its standard input
    double seconds;       // of CPU time
    uint64_t memory, stack;

    // These are optional.
    double wall_seconds;
    // A file that a program with sanitizers makes once they have started. Such a program is run
    // without random addresses where the system allows, since those can keep it from starting.
    const char *sign_of_life;
} process_request;

// Of the process together with all that it has started.
typedef struct {
    double seconds;
    uint64_t memory; // resident
    bool runnable;   // on a CPU, or waiting for one
} process_usage;

typedef struct {
    bool killed;   // by a signal or an exception
    uint32_t code; // that one, or else the exit status
    process_usage used;
} process_end;

typedef enum { STANDARD_OUTPUT, STANDARD_ERROR, STREAMS } stream;

// From now on Ctrl-C and its like do not end this program, but are noted.
void catch_interruptions(void);
int interruption(void); // the signal, or 0
_Noreturn void end_by_interruption(void);

// The file that a command's first word names, or else "".
typedef struct {
    char text[4096];
} program_path;
program_path find_program(const char *name);

// Returns 0, or the errno of why it did not start.
int process_start(const process_request *request);

// Returns early when the process writes or ends.
void process_wait(double seconds);

// These three do not wait.
size_t process_read(stream from, char *bytes, size_t room);
bool process_has_ended(void);
process_usage process_sample(void);

// Kills all that is left.
process_end process_finish(void);

phrase death_in_words(uint32_t code);

// What this system cannot do of a request, or else "". A program may have been linked with the
// stack that it needs.
phrase process_shortfall(const process_request *request, bool has_own_stack);

#endif
