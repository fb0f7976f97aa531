// Turns a source file into a command that runs it. A failed build is blamed on the source only if
// all of these hold:
//   - The compiler or the linker reported an error in the source.
//   - That error is not one of the system's, such as a full disk or an unreadable header.
//   - The toolchain can build and run the probe, a tiny program that is known to be correct. This
//     check is skipped if the error is clearly the source's, such as a missing semicolon.
#ifndef TESTER_TOOLCHAIN_BUILD_H
#define TESTER_TOOLCHAIN_BUILD_H

#include "tester/runner/run.h"
#include "tester/toolchain/language.h"

// Judges accept 64 to 256 KB. This limit only keeps a stray file from filling the memory.
enum { MAX_SOURCE_BYTES = 64 << 20 };

// How one step of a build ended, or the whole build.
struct step_result {
    bool succeeded;
    // Says what went wrong, if the source is not to blame. Otherwise NULL.
    const char *toolchain_error;
    span output; // the tool's standard output
    span log;    // its standard output and its standard error, as the user should see them
};

// Whether the step failed, and nothing is known to be wrong with the toolchain.
static inline bool is_rejection(step_result step) {
    return !step.succeeded && !step.toolchain_error;
}

// A compiler or an interpreter.
typedef struct {
    const char *variable; // the environment variable that selects the tool, such as "CXX"
    const char *name;     // as the user knows it
    string_list command;  // with the user's flags
} tool;

// The tools of one language, as the user's shell would find them.
struct toolchain {
    const language *language;
    step_result status; // the other fields are valid only if it has succeeded
    tool compiler;      // or the interpreter, which checks the syntax
    tool runtime;       // for Python, Java and JavaScript; its command works in any folder
    string_list environment;
    const char *support_folder; // holds the files of support/
    uint64_t memory_limit;      // of the built programs, in bytes

    // What a confined build needs.
    string_list installed_paths; // some of them may not exist
    const char *cache_folder;    // where the compiler writes; NULL if it keeps no cache
};

typedef struct {
    arena *memory; // for the result and its strings
    const toolchain *tools;
    const char *name;   // the source's path as the user wrote it
    const char *source; // the file to build: the same path, or that of a copy
    // In a class, the only folder whose files the source may use. NULL outside a class.
    const char *student_folder;
    const char *folder; // for this build alone; it is created if it does not exist
    double seconds;     // the limit on CPU time plus sleep, for all the build's steps together
    cancel_token cancel;

    // Runs one command. The toolchain starts no process itself, so a test can pass a fake.
    run_result (*run)(void *context, const run_request *request);
    void *context;
} build_request;

struct built_program {
    // A failure with no toolchain error is a compile error. For a sanitizer build, it means that
    // neither sanitizers nor library checks work here.
    step_result status;
    size_t mode;         // an index into the language's `modes`
    bool has_fixed_mode; // the user's flags or the extension chose the mode, so no other is tried
    bool lacks_entry_point;

    string_list command;
    string_list environment;
    // The program's stack size is set by a linker flag or by its runtime (the JVM, Go), so it does
    // not depend on the system's stack limit.
    bool sets_own_stack_size;
    span warnings;              // only the compiler warnings that indicate a bug
    string_list files_read;     // the user's headers, if the compiler lists them
    string_list source_names;   // the base names of the user's files, as a stack trace shows them
    string_list source_aliases; // the other paths by which the tools know the source

    // For a compile error. A string is NULL if it is unknown or does not apply.
    const char *first_error;       // one line of the log
    bool is_error_final;           // no other mode could fix it
    bool has_undefined_symbol;     // which another file might define
    const char *compiler;          // name and version, such as "g++ (Debian 12.2.0-14) 12.2.0"
    const char *compiler_variable; // such as "CXX"
    const char *modes_tried;       // such as "C++17, C++23"

    // For a sanitizer build.
    bool has_sanitizers;     // AddressSanitizer and UBSan
    bool has_library_checks; // the C++ library checks indices and iterators
    // Such as "the sanitizers do not start on this system". NULL if the build has sanitizers, or
    // if the toolchain simply lacks them.
    const char *why_no_sanitizers;
};

// Runs the tools only on the tester's own files. Of the request, `tools`, `name` and `source` are
// not used. If `student_folder` is set, the toolchain is prepared for a whole class.
toolchain find_toolchain(const language *source_language, const build_request *request,
                         uint64_t memory_limit);

// Builds the source as a judge would.
built_program build_program(const build_request *request);

// The language must have `build_with_sanitizers`.
built_program build_sanitized_program(const build_request *request, size_t mode);

// Builds and runs the language's `probe_source`. Returns a toolchain error if that fails.
step_result probe_toolchain(const build_request *request);

// Adds the variables for a run of a sanitizer build. They send reports to SANITIZER_LOG.
void set_sanitizer_options(arena *memory, string_list *environment, bool symbolize);

#endif
