// Files that the user names. A function here dies on failure, unless it says otherwise.
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <stdbool.h>
#include <stdio.h>

// "-" is standard input.
FILE *open_input(const char *path);
const char *input_name(const char *path);

// "-" is standard output. These two complain and return NULL or false, so that a report can go on.
FILE *open_output(const char *path);
bool close_output(FILE *file, const char *path);

#endif
