// How a judge builds and runs a language. To add one, write a file like rust.c, and name its entry
// in languages.c.
#ifndef TOOLCHAIN_LANGUAGE_H
#define TOOLCHAIN_LANGUAGE_H

#include "text/phrase.h"

typedef struct build build;

typedef struct {
    const char *name;
    const char *endings[5];

    // A source that prints "ok". If our tools cannot build and run even that, the fault is theirs.
    const char *hello;

    // Builds self->source, and sets self->program to the command that runs it. It may use
    // everything in tools.h. False if a step failed.
    bool (*build)(build *self);

    // The rest is optional.

    // Sets self->checked_program to a build that looks for undefined behaviour, if one can be made.
    void (*build_checked)(build *self);
    // What its runtime says when that holds a program to the memory limit.
    const char *out_of_memory;
} language;

// By the file's ending. NULL if it is no source that we know.
const language *language_of(const char *path);

// ".c .cpp .cc ..."
phrase known_endings(void);

#endif
