// Files that the user names. Every function here dies rather than return a failure.
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <stdio.h>

// "-" is standard input.
FILE *open_input(const char *path);
const char *input_name(const char *path);

// "-" is standard output.
FILE *open_output(const char *path);
void close_output(FILE *file, const char *path);

#endif
