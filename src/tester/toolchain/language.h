// The languages that `stress` can build, and how a judge builds and runs each of them.
// docs/architecture.md says how to add a language.
#ifndef TESTER_TOOLCHAIN_LANGUAGE_H
#define TESTER_TOOLCHAIN_LANGUAGE_H

#include "util/arena.h"

typedef struct build build;                 // see build_steps.h
typedef struct toolchain toolchain;         // see build.h
typedef struct step_result step_result;     // see build.h
typedef struct built_program built_program; // see build.h

// One way to build a source. In most languages, a mode is a language standard or an edition.
typedef struct {
    const char *name;  // completes the sentence "The source builds as ..."
    const char *flags; // for the compiler, separated by spaces
} build_mode;

enum { MAX_BUILD_MODES = 3 };

typedef struct {
    const char *name;
    const char *extensions[6]; // ends in NULL

    // In the order to try them. A language with only one way to build lists none.
    build_mode modes[MAX_BUILD_MODES];

    // A source that prints "ok". If even this source does not work, the toolchain is broken.
    const char *probe_source;

    // Fills in the toolchain. This is done once, however many sources are built.
    step_result (*find_tools)(build *self, toolchain *tools);

    // Makes one attempt, with the functions of build_steps.h. `mode` is an index into `modes`.
    // `previous` is the failed attempt in the mode before, or NULL.
    built_program (*build)(build *self, size_t mode, const built_program *previous);

    // The argument that makes the compiler print its version.
    const char *version_argument;

    // Whether a line of standard error says why a program crashed.
    bool (*is_crash_cause)(span line, span previous_line);

    // The remaining fields may be NULL.

    // If an attempt may have failed only because this toolchain differs from a judge's, returns a
    // phrase that says so. The source then gets no COMPILE ERROR. Otherwise returns NULL.
    const char *(*difference_from_judge)(build *self, const built_program *attempt);
    // Makes the sanitizer build, which detects undefined behaviour.
    built_program (*build_with_sanitizers)(build *self, size_t mode);
    // Whether a line of standard error says that the runtime has enforced the memory limit.
    bool (*is_out_of_memory)(span line, bool program_failed);
} language;

enum { LANGUAGE_COUNT = 7 };
extern const language *const languages[LANGUAGE_COUNT];

// The language of a file, by its extension. NULL if `stress` cannot build such a file.
const language *language_of(const char *path);

// The extensions of the supported languages: ".c .cpp .cc ...".
const char *known_extensions(arena *memory);

#endif
