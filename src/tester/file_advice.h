// What to tell the user about a file that `stress` cannot build. The advice depends only on the
// file's name: nothing is unpacked, and no language is guessed from the contents.
#ifndef TESTER_FILE_ADVICE_H
#define TESTER_FILE_ADVICE_H

#include "util/arena.h"

// Such as "F.zip is an archive; unzip it".
const char *advise_on_unsupported_file(arena *memory, const char *path);

// True if `path` more likely holds a student's work than `other_path`. Neither file is a source.
bool is_likelier_submission(arena *memory, const char *path, const char *other_path);

#endif
