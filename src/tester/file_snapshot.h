// Notices that a source or a header was edited during a test.
#ifndef TESTER_FILE_SNAPSHOT_H
#define TESTER_FILE_SNAPSHOT_H

#include "util/arena.h"

// The contents of some files. All zeros is an empty snapshot.
typedef struct {
    struct saved_file *files;
    size_t count;
    arena memory;
} file_snapshot;

// Reads the files now. A path that is not a readable regular file is ignored.
void snapshot_add(file_snapshot *self, string_list paths);

// Returns the path of the first file whose contents differ now, or NULL. The modification time does
// not count. The path is the pointer that was given to snapshot_add().
const char *snapshot_first_change(const file_snapshot *self);

void snapshot_free(file_snapshot *self);

#endif
