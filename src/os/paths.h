// Paths, folders and whole files, in terms of system.h. A function that fails sets errno.
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "os/os.h"

const char *base_name(const char *path);

// From the last dot of the base name on, or else "".
const char *extension_of(const char *path);

// "." for a bare name.
const char *folder_of(arena *memory, const char *path);

// From our own folder. Links stay as they are.
const char *absolute_path(arena *memory, const char *path);

// Through any links.
bool is_folder(const char *path);

// With any that it lies in. One that is there already will do.
bool make_folders(const char *path);

// Sets `names` to the entries directly in a folder, without "." and "..", sorted by strcmp(). The
// folder may be a symbolic link. Returns false if the folder cannot be read.
bool list_folder(arena *memory, const char *folder, string_list *names);

typedef void file_visitor(void *context, const char *path, file_info about);

// Shows all that is in a folder or below it, each folder before its contents, and follows no link.
// False if some folder could not be read.
bool walk_folder(const char *folder, file_visitor *visit, void *context);

// Even if parts of it are read-only.
void remove_folder(const char *path);

// Up to `most` bytes of a file, with a terminator. On failure the span's text is NULL.
span read_file(arena *memory, const char *path, size_t most);

// For a new file of our own, not the user's.
bool write_file(const char *path, span text);

// Creates STEM.ENDING, or else STEM-2.ENDING, and so on. No two callers get one name.
FILE *create_unique_file(arena *memory, const char *stem, const char *ending, const char **name);

#endif
