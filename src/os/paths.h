// Portable helpers for paths, folders and whole files, built on os.h. A function that fails sets
// errno.
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "os/os.h"

// The part of the path after its last separator.
const char *base_name(const char *path);

// The base name from its last dot onwards, such as ".cpp". Returns "" if there is no dot.
const char *extension_of(const char *path);

// "src/F.cpp" gives "src/F".
const char *without_extension(arena *memory, const char *path);

// The folder part of a path. Returns "." for a bare file name.
const char *folder_of(arena *memory, const char *path);

// Prefixes a relative path with the working directory. Symbolic links are not resolved.
const char *absolute_path(arena *memory, const char *path);

// Whether a path is the folder itself or lies below it, once their symbolic links are resolved.
// False if either does not exist.
bool is_within(const char *path, const char *folder);

// Follows symbolic links.
bool is_folder(const char *path);

// Like `mkdir -p`: creates missing parents, and succeeds if the folder already exists.
bool make_folders(const char *path);

// Sets `names` to the entries directly in a folder, without "." and "..", sorted by strcmp(). The
// folder may be a symbolic link. Returns false if the folder cannot be read.
bool list_folder(arena *memory, const char *folder, string_list *names);

typedef void file_visitor(void *context, const char *path, file_info info);

// Visits everything below a folder, each subfolder before its contents. Symbolic links are not
// followed. Returns false if some folder could not be read.
bool walk_folder(const char *folder, file_visitor *visit, void *context);

// Removes a folder and its contents, even if some of them are read-only.
void remove_folder(const char *path);

// Reads at most `max_bytes` of a file, and adds a NUL. On failure, the span's text is NULL.
span read_file(arena *memory, const char *path, size_t max_bytes);

// Creates a new file, and fails if the path exists. A failed write may leave a partial file, so use
// this only for temporary files.
bool write_file(const char *path, span text);

// Creates the first file that does not exist yet among, for example, failure.in, failure-2.in and
// failure-3.in, and sets `path`. The extension includes its dot. Concurrent callers get different
// files.
FILE *create_unique_file(arena *memory, const char *stem, const char *extension, const char **path);

#endif
