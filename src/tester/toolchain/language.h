// How a judge builds and runs a language. docs/architecture.md says how to add one.
#ifndef TESTER_TOOLCHAIN_LANGUAGE_H
#define TESTER_TOOLCHAIN_LANGUAGE_H

#include "util/arena.h"

typedef struct build build;

typedef struct {
    const char *name;
    const char *endings[6]; // these two lists end in NULL

    // The versions that judges offer, in the order to try them. What each word means is for
    // `build` to say. There is at least one.
    const char *dialects[5];

    // A source that prints "ok". If our tools cannot build and run even that, the fault is theirs.
    const char *hello;

    // Builds the source, and sets the command that runs it. It may use everything in tools.h. False
    // if a step failed.
    bool (*build)(build *self, const char *dialect);

    // The rest is optional.

    // Every dialect has been refused. It may set a trouble, if a judge's tools might not refuse.
    void (*doubt_refusal)(build *self);
    // Makes a second build, which looks for undefined behaviour.
    void (*build_checked)(build *self, const char *dialect);
    // What its runtime says when that holds a program to the memory limit.
    const char *out_of_memory;
    // Whether a line of standard error, which follows `before`, says why a program crashed.
    bool (*names_the_cause)(span line, span before);
} language;

extern const language *const languages[]; // ends in NULL

// By the file's ending. NULL if it is no source that we can build.
const language *language_of(const char *path);

// The name of a language that judges offer and we lack, or else NULL.
const char *lacking_language_of(const char *path);

// In any language, or a header.
bool is_source_code(const char *path);

// ".c .cpp .cc ..."
const char *known_endings(arena *memory);

#endif
