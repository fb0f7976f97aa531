#include "tester/file_snapshot.h"

#include "os/paths.h"

#include <stdlib.h>

// Judges accept sources of 64 to 256 KB. Of a larger file, only the start is compared.
enum { MAX_COMPARED_BYTES = 1 << 20 };

typedef struct saved_file {
    const char *path;
    span contents;
} saved_file;

// The text is NULL on failure. A FIFO is never opened, because that would block.
static span read_if_regular(arena *memory, const char *path) {
    return is_regular_file(path) ? read_file(memory, path, MAX_COMPARED_BYTES) : (span){0};
}

void snapshot_add(file_snapshot *self, string_list paths) {
    self->files = xreallocarray(self->files, self->count + paths.count, sizeof *self->files);
    for (size_t i = 0; i < paths.count; i++) {
        span contents = read_if_regular(&self->memory, paths.items[i]);
        if (contents.text)
            self->files[self->count++] = (saved_file){paths.items[i], contents};
    }
}

static bool has_changed(saved_file file) {
    arena memory = {0};
    span now = read_if_regular(&memory, file.path);
    bool is_same = now.text && now.length == file.contents.length &&
                   memcmp(now.text, file.contents.text, now.length) == 0;
    arena_free(&memory);
    return !is_same;
}

const char *snapshot_first_change(const file_snapshot *self) {
    for (size_t i = 0; i < self->count; i++)
        if (has_changed(self->files[i]))
            return self->files[i].path;
    return NULL;
}

void snapshot_free(file_snapshot *self) {
    free(self->files);
    arena_free(&self->memory);
}
