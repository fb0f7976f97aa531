// Files that the user names. A function here dies on failure, unless it says otherwise.
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "testdata/test_input.h"

#include <stdio.h>

// "-" is standard input.
FILE *open_input(const char *path);
const char *input_name(const char *path);

// For a reader of cases: shows its progress.
void show_reading(void *context, uint64_t offset);

// Dies if the `option`'s file is the precious one, under any name.
void refuse_to_overwrite(const char *option, const char *path, const char *precious,
                         const char *what);

typedef void file_writer(FILE *to, const void *contents);

// The one way to write a file of the user's: it is whole or absent, and an old one stays until the
// new one is whole. "-", a device, a pipe or an open stream is appended to. On failure this
// complains and returns false, so that a report can go on.
bool save_file(const char *path, file_writer *write_contents, const void *contents);

// The same for a contest input.
bool save_input(const char *path, const test_input *input);

#endif
