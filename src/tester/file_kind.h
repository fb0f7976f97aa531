// What kind of file a name stands for, and what to tell the user if `stress` cannot build it.
// Nothing is unpacked, and no language is guessed from the contents.
#ifndef TESTER_FILE_KIND_H
#define TESTER_FILE_KIND_H

#include "util/arena.h"

// The kinds that most likely hold a student's work come first.
typedef enum {
    KIND_SOURCE,         // in a language that `stress` builds
    KIND_SOURCE_AS_TEXT, // F.py.txt
    KIND_OTHER_LANGUAGE,
    KIND_ARCHIVE,
    KIND_NOTEBOOK,
    KIND_DOCUMENT,
    KIND_JAR,
    KIND_HEADER,
    KIND_UNKNOWN
} file_kind;

file_kind file_kind_of(const char *path);

static inline bool is_source_code(const char *path) {
    file_kind kind = file_kind_of(path);
    return kind == KIND_SOURCE || kind == KIND_OTHER_LANGUAGE || kind == KIND_HEADER;
}

// Such as "F.zip is an archive; unzip it".
const char *advise_on_unsupported_file(arena *memory, const char *path);

#endif
