// Decides which paths a student's build and runs may read. The runner enforces the list.
//
// The kernel can only allow a folder with all that is below it. So a folder is never allowed if it
// contains a private folder: the class, the user's home folder, or the temporary folder.
#ifndef TESTER_CONFINEMENT_H
#define TESTER_CONFINEMENT_H

#include "tester/submission.h"
#include "tester/toolchain/build.h"

typedef struct confinement {
    string_list private_folders;
    string_list shared_paths; // what every student may read
} confinement;

// At first, the shared paths are the system's folders.
confinement confinement_for_class(arena *memory, const char *class_folder);

// The first private folder that the path is or contains, or NULL.
const char *private_folder_within(const confinement *self, const char *path);

// Appends those of the paths that exist and contain no private folder, with their links resolved.
void append_safe_paths(const confinement *self, arena *memory, string_list *list,
                       string_list paths);

// Where one source is, and what its builds and runs may use. Outside a class, only `source` is set.
typedef struct {
    const char *error;  // says why the student cannot be confined, or is NULL
    const char *source; // the file to build
    const char *student_folder;
    string_list readable_paths;
    string_list paths_that_tools_write;
} source_access;

// A student who is a single file must have no neighbours, so the file is copied into
// `build_folder`.
source_access confine_student(const confinement *self, arena *memory, submission tested,
                              const toolchain *tools, const char *build_folder);

#endif
