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
        complain("%s: cannot write: %s", path, strerror(errno));
    return file;
}

bool close_output(FILE *file, const char *path) {
    bool written = !ferror(file);
    if (file != stdout)
        written &= fclose(file) == 0;
    if (!written)
        complain("%s: cannot write: %s", path, strerror(errno));
    return written;
}
