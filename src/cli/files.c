#include "cli/files.h"

#include "cli/console.h"
#include "system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

span read_whole(FILE *file, const char *name) {
    char *text = NULL;
    size_t length = 0;
    for (size_t room = BUFSIZ; !feof(file); room *= 2) {
        char *grown = realloc(text, room);
        require_memory(grown);
        text = grown;
        length += fread(text + length, 1, room - length, file);
        if (ferror(file))
            die("%s: cannot read: %s", name, strerror(errno));
    }
    return (span){text, length};
}

void show_reading(void *context, uint64_t offset) {
    (void)context;
    progress_show("%s MB read", number(offset / 1000000).text);
}

void refuse_to_overwrite(const char *option, const char *path, const char *precious,
                         const char *what) {
    if (!is_standard(path) && same_file(is_standard(precious) ? NULL : precious, path))
        die("%s \"%s\" would overwrite %s; choose another name", option, path, what);
}

// Such a name stands for a stream that is open already, even if that leads to a regular file.
static bool names_a_descriptor(const char *path) {
    span name = {path, strlen(path)};
    return prefix_length(name, "/dev/std") || prefix_length(name, "/dev/fd/") ||
           prefix_length(name, "/proc/");
}

static void open_draft(output_file *self) {
    static const char name[] = ".enigmatic-XXXXXX";
    self->target = resolve_path(self->path);
    size_t folder = self->target ? (size_t)(base_name(self->target) - self->target) : 0;
    self->draft = malloc(folder + sizeof name);
    require_memory(self->target && self->draft);
    memcpy(self->draft, self->target, folder);
    memcpy(self->draft + folder, name, sizeof name);
    self->file = create_like(self->draft, self->target);
    if (!self->file)
        *self->draft = '\0';
}

static bool finish(output_file *self, bool written) {
    if (!written)
        complain("%s: cannot write: %s", self->path, strerror(errno));
    if (!written && (self->draft || self->is_new))
        remove(self->draft ? self->draft : self->path);
    free(self->target);
    free(self->draft);
    self->target = NULL;
    self->draft = NULL;
    return written;
}

bool open_output(output_file *self, const char *path) {
    *self = (output_file){is_standard(path) ? stdout : NULL, .path = path};
    if (!self->file && is_regular_file(path) && !names_a_descriptor(path) &&
        access(path, W_OK) == 0) {
        open_draft(self);
        if (self->file || errno != EACCES)
            return self->file || finish(self, false);
        finish(self, true); // in a folder that is not ours to write, the file itself must do
    }
    if (!self->file) {
        bool absent = access(path, F_OK) != 0;
        self->file = fopen(path, "wb");
        self->is_new = absent && self->file;
    }
    return self->file || finish(self, false);
}

bool close_output(output_file *self) {
    bool written = !ferror(self->file);
    if (self->file != stdout)
        written &= fclose(self->file) == 0;
    return finish(self, written && (!self->draft || replace_file(self->draft, self->target)));
}
