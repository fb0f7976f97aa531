// From a source file to a command. A failure is put down to the source only once the same tools
// have built and run a program that is known to be good.
//
// A build's folder has a place for each thing, so that the user's code never meets ours:
//
//     source/    a copy of the source, where a language needs one
//     added/     our own files
//     built/     what the tools make of the source
#ifndef TESTER_TOOLCHAIN_BUILD_H
#define TESTER_TOOLCHAIN_BUILD_H

#include "tester/runner/run.h"
#include "tester/toolchain/language.h"

typedef struct {
    const language *in;
    const char *source; // as the user named it
    const char *folder; // which need not exist yet, and is no other build's
    uint64_t megabytes; // the memory limit
    double seconds;     // of CPU time and sleep, for all its steps
    cancel_token cancel;

    run_result (*run)(void *context, const run_request *request);
    void *context;
} build_request;

// What the second build must know of the first. All zeros is the likeliest.
typedef struct {
    size_t standard;
    bool uses_pbds;
} build_variant;

typedef struct {
    enum { NOT_BUILT, BUILT, REJECTED, TOOLCHAIN_ERROR } outcome;
    const char *error; // what is wrong with the tools, or the limit that a compiler passed
    span log;          // the tools' own words, unless it is built

    string_list command;
    string_list environment;
    bool has_linked_stack_size; // it was linked with the judge's stack, where systems take it from
                                // there
    build_variant variant;
    span warnings;            // those that mean a bug
    string_list files_read;   // as far as the compiler says
    string_list source_names; // the base names of the source and its headers, as a trace shows them
    const char *copy;         // the path by which tools know the source, if that is not its own

    // For a REJECTED source. Each is NULL if it is unknown or does not apply.
    const char *first_error;       // the first error line of the log
    const char *compiler;          // name and version, such as "g++ (Debian 12.2.0-14) 12.2.0"
    const char *standards_tried;   // such as "C++17, C++23"
    const char *compiler_variable; // the environment variable that selects the compiler: "CXX"

    // Of the second build.
    bool has_sanitizers;
    bool has_library_checks;
    const char *why_no_sanitizers; // NULL if it has them, or if the toolchain lacks them

    arena memory;
} built_program;

built_program build_program(const build_request *request);

// For a language that has one. NOT_BUILT if the toolchain has no checks at all.
built_program build_sanitized_program(const build_request *request, build_variant variant);

// What a run of that needs in its environment. It sends reports to SANITIZER_LOG.
string_list sanitizer_environment(arena *memory, bool symbolize);

// Tries the tools on the language's `hello`. Either BUILT or TOOLCHAIN_ERROR.
built_program probe_toolchain(const build_request *request);

// A text of the tools' or the program's, with the user's name for the source in place of the
// copy's.
span restore_source_name(arena *memory, const built_program *program, const char *source,
                         span text);

#endif
