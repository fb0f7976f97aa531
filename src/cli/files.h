// Reads and writes the files that the user names on the command line. The name "-" stands for
// standard input or standard output.
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "testdata/test_input.h"

#include <stdio.h>

// Exits with an error if the file cannot be opened.
FILE *open_input(const char *path);

// Returns the name of an input for messages: the path, or "<stdin>".
const char *input_name(const char *path);

// Exits with an error if `output_path`, the value of `option`, leads to the same file as
// `protected_path`. The message calls that file `description`, such as "the input".
void refuse_to_overwrite(const char *option, const char *output_path, const char *protected_path,
                         const char *description);

// Returns true if the path leads to an existing file, and either the path or the target of its
// symbolic link is named like a source file or a header. save_file() checks this itself. A command
// that works for a long time before it saves can call it first, to fail early.
bool is_existing_source_file(const char *path);

typedef void file_writer(FILE *file, const void *contents);

// Every file that the user names is written by this function. A regular file is written to a
// temporary file and then renamed, so it is never left half written. A device, a pipe, or a file
// that this process already has open (such as /dev/stdout) is appended to instead. An existing
// source file is never replaced.
//
// On failure it prints an error and returns false, so that the caller can finish its report.
bool save_file(const char *path, file_writer *write_contents, const void *contents);

// Saves a contest input with save_file().
bool save_input(const char *path, const test_input *input);

#endif
