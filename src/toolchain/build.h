// From a source file to a command, in a private folder. A failure is put down to the source only
// once the same tools have built and run a program that is known to be good.
#ifndef TOOLCHAIN_BUILD_H
#define TOOLCHAIN_BUILD_H

#include "system/child.h"
#include "toolchain/arguments.h"
#include "toolchain/language.h"

struct build {
    // Given by the caller.
    const language *in;
    const char *source; // as the user named it
    span text;          // of the source
    const char *folder;
    uint64_t megabytes;  // the memory limit
    double seconds_left; // by the clock, for all the building

    // Set before the language is asked to build.
    const char *path; // of the source, absolute
    const char *home; // the folder that it lies in
    double seconds_held_back;

    // The last tool that was run.
    argument_list tool;
    const char *tool_variable;
    int start_error;
    child_result *log;

    // The results.
    argument_list program;
    bool has_own_stack;   // it was linked with the judge's stack, where systems take it from there
    const char *standard; // a flag that the source turned out to need, or NULL
    argument_list checked_program;
    const char *checks;       // what that has, in words; NULL if there is none
    const char *sign_of_life; // the file that it makes once it has started

    const char *trouble;             // what is wrong with the tools, or NULL
    const child_result *trouble_log; // their own message, or NULL
};

typedef enum { BUILT, COMPILE_ERROR, TOOL_TROUBLE } build_outcome;

// After a COMPILE_ERROR, self->log has the compiler's words.
build_outcome build_program(build *self);

// Tries the tools on the language's `hello`. If they fail, it sets self->trouble.
bool build_tools_work(build *self);

#endif
