#include "cli/files.h"

#include "cli/console.h"

#include <errno.h>
#include <string.h>

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

FILE *open_input(const char *path) {
    FILE *file = is_standard(path) ? stdin : fopen(path, "rb");
    if (!file)
        die("%s: cannot open: %s", path, strerror(errno));
    return file;
}

const char *input_name(const char *path) {
    return is_standard(path) ? "<stdin>" : path;
}

FILE *open_output(const char *path) {
    FILE *file = is_standard(path) ? stdout : fopen(path, "wb");
    if (!file)
        die("%s: cannot write: %s", path, strerror(errno));
    return file;
}

void close_output(FILE *file, const char *path) {
    if (file != stdout && (ferror(file) || fclose(file) != 0))
        die("%s: cannot write: %s", path, strerror(errno));
}
