// How a judge builds and runs a language. docs/architecture.md says how to add one.
#ifndef TESTER_TOOLCHAIN_LANGUAGE_H
#define TESTER_TOOLCHAIN_LANGUAGE_H

#include "util/arena.h"

typedef struct build build;

typedef struct {
    const char *name;
    const char *extensions[6]; // these two lists end in NULL

    // The versions that judges offer, in the order to try them. What each word means is for
    // `build` to say. There is at least one.
    const char *standards[5];

    // A source that prints "ok". If our tools cannot build and run even that, the fault is theirs.
    const char *probe_source;

    // Builds the source, and sets the command that runs it. It may use everything in tools.h. False
    // if a step failed.
    bool (*build)(build *self, const char *standard);

    // The rest is optional.

    // Every dialect has been refused. It may set a trouble, if a judge's tools might not refuse.
    void (*doubt_refusal)(build *self);
    // Makes a second build, which looks for undefined behaviour.
    void (*build_with_sanitizers)(build *self, const char *standard);
    // What its runtime says when that holds a program to the memory limit.
    const char *out_of_memory;
    // Whether a line of standard error, which follows `before`, says why a program crashed.
    bool (*is_crash_cause)(span line, span before);
} language;

extern const language *const languages[]; // ends in NULL

// By the file's ending. NULL if it is no source that we can build.
const language *language_of(const char *path);

// The name of a language that judges offer and we lack, or else NULL.
const char *unsupported_language_of(const char *path);

// In any language, or a header.
bool is_source_code(const char *path);

// ".c .cpp .cc ..."
const char *known_extensions(arena *memory);

#endif
