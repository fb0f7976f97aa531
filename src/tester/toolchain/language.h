// The languages that `stress` can build, and how a judge builds and runs each of them.
// docs/architecture.md says how to add a language.
#ifndef TESTER_TOOLCHAIN_LANGUAGE_H
#define TESTER_TOOLCHAIN_LANGUAGE_H

#include "util/arena.h"

typedef struct build build; // a build in progress: see build_steps.h

enum { MAX_STANDARDS = 4 };

typedef struct {
    const char *name;
    const char *extensions[6]; // ends in NULL

    // The language standards or editions that judges offer, in the order to try them. Only the
    // language's `build` function interprets these strings. There is at least one, then NULL.
    const char *standards[MAX_STANDARDS + 1];
    // What the user calls each standard. A standard with no name is not mentioned to the user.
    const char *standard_names[MAX_STANDARDS];

    // A source that prints "ok". If even this source does not work, the toolchain is broken.
    const char *probe_source;

    // Builds the source with the functions of build_steps.h, and sets the command that runs it.
    // Returns false if a step failed.
    bool (*build)(build *self, const char *standard);

    // The first error about the source in a failed build's log, as one line. NULL if the log has no
    // such error, and then the failure is not blamed on the source.
    const char *(*first_error)(build *self, span log);

    // The argument that makes the compiler print its version.
    const char *version_argument;

    // The remaining fields may be NULL.

    // Called when the source has failed under every standard. If the failure may come from a
    // difference between this toolchain and a judge's, the function sets the build's error. The
    // source then gets no COMPILE ERROR.
    void (*blame_toolchain_if_unlike_judge)(build *self);
    // Makes the sanitizer build, which detects undefined behaviour.
    void (*build_with_sanitizers)(build *self, const char *standard);
    // What the runtime prints when it enforces the memory limit itself.
    const char *out_of_memory_message;
    // Whether a line of standard error says why a program crashed.
    bool (*is_crash_cause)(span line, span previous_line);
} language;

extern const language *const languages[]; // ends in NULL

// The language of a file, by its extension. NULL if `stress` cannot build such a file.
const language *language_of(const char *path);

// The name of the file's language, if judges offer it and `stress` cannot build it. Otherwise NULL.
const char *unsupported_language_of(const char *path);

// Whether the file is a header, or a source in a supported or unsupported language.
bool is_source_code(const char *path);

// The extensions of the supported languages: ".c .cpp .cc ...".
const char *known_extensions(arena *memory);

#endif
