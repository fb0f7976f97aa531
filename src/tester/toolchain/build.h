// Turns a source file into a command that runs it. A failed build is blamed on the source only if
// all of these hold:
//   - The compiler or the linker reported an error in the source.
//   - The log does not say that a resource, such as memory or disk space, ran out.
//   - The toolchain can build and run the probe, a tiny program that is known to be correct. This
//     check is skipped if the error is clearly the source's, such as a missing semicolon.
//
// A build's folder has three subfolders, so that the user's files and the tester's never mix:
//
//     source/    a copy of the source, for the languages that need one
//     support/   the tester's own files that the source is built or run with
//     built/     the compiler's output
#ifndef TESTER_TOOLCHAIN_BUILD_H
#define TESTER_TOOLCHAIN_BUILD_H

#include "tester/runner/run.h"
#include "tester/toolchain/language.h"

typedef struct {
    const language *language;
    const char *source;              // the path as the user wrote it
    const char *folder;              // for this build alone; it is created if it does not exist
    uint64_t memory_limit_megabytes; // the memory limit of the built program
    double seconds; // the limit on CPU time plus sleep, for all the build's steps together
    cancel_token cancel;

    // Runs one command. The toolchain starts no process itself, so a test can pass a fake.
    run_result (*run)(void *context, const run_request *request);
    void *context;
} build_request;

// What the sanitizer build needs to know about the normal build. For most sources, both fields are
// zero.
typedef struct {
    size_t standard; // an index into the language's `standards`
    bool uses_pbds;  // the source includes GCC's policy-based data structures
} build_variant;

typedef struct {
    enum {
        NOT_BUILT, // only for a sanitizer build: neither sanitizers nor library checks work here
        BUILT,
        REJECTED,       // a compile error: the source is to blame
        TOOLCHAIN_ERROR // the build failed, and the source is not to blame
    } outcome;
    const char *error; // what went wrong, as a phrase for the user; always set for TOOLCHAIN_ERROR
    span log;          // the compiler's output, if the build failed

    string_list command;
    string_list environment;
    // The program's stack size is set by a linker flag or by its runtime (the JVM, Go), so it does
    // not depend on the system's stack limit.
    bool sets_own_stack_size;
    build_variant variant;
    span warnings;            // only the compiler warnings that indicate a bug
    string_list files_read;   // the source and its headers, if the compiler lists them
    string_list source_names; // the base names of the user's files, as a stack trace shows them
    const char *source_copy;  // the path of the source's copy, or NULL if it was built in place

    // For a REJECTED source. Each is NULL if it is unknown or does not apply.
    const char *first_error;       // the first error line of the log
    const char *compiler;          // name and version, such as "g++ (Debian 12.2.0-14) 12.2.0"
    const char *standards_tried;   // such as "C++17, C++23"
    const char *compiler_variable; // the environment variable that selects the compiler: "CXX"

    // For a sanitizer build.
    bool has_sanitizers;     // AddressSanitizer and UBSan
    bool has_library_checks; // the C++ library checks indices and iterators
    // Such as "the sanitizers do not start on this system". NULL if the build has sanitizers, or
    // if the toolchain simply lacks them.
    const char *why_no_sanitizers;

    arena memory; // owns all the strings above; the caller frees it
} built_program;

// Builds the source as a judge would. The outcome is never NOT_BUILT.
built_program build_program(const build_request *request);

// Makes the sanitizer build. The language must have `build_with_sanitizers`.
// The outcome is never REJECTED.
built_program build_sanitized_program(const build_request *request, build_variant variant);

// The environment variables for a run of a sanitizer build. They send reports to SANITIZER_LOG.
string_list sanitizer_environment(arena *memory, bool symbolize);

// Builds and runs the language's `probe_source`. The outcome is BUILT or TOOLCHAIN_ERROR.
built_program probe_toolchain(const build_request *request);

// Replaces the path of the source's copy by `source`, in a compiler's or a program's output.
span restore_source_name(arena *memory, const built_program *program, const char *source,
                         span text);

#endif
