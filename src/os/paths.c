// Portable helpers for paths, folders and whole files.
#include "os/paths.h"

#include "util/string_buffer.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

const char *base_name(const char *path) {
    const char *name = path;
    for (const char *next = path; *next; next++)
        if (strchr(this_os.folder_separators, *next))
            name = next + 1;
    return name;
}

const char *extension_of(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot : "";
}

const char *without_extension(arena *memory, const char *path) {
    return arena_strndup(memory, (span){path, strlen(path) - strlen(extension_of(path))});
}

const char *folder_of(arena *memory, const char *path) {
    size_t length = (size_t)(base_name(path) - path);
    if (length == 0)
        return ".";
    // Drop the final slash, unless the folder is the root.
    if (length > 1 && path[length - 1] == '/')
        length--;
    return arena_strndup(memory, (span){path, length});
}

const char *absolute_path(arena *memory, const char *path) {
    char *working_directory = is_absolute(path) ? NULL : getcwd(NULL, 0);
    if (!working_directory)
        return path;
    const char *result = arena_printf(memory, "%s/%s", working_directory, path);
    free(working_directory);
    return result;
}

bool is_within(const char *path, const char *folder) {
    arena memory = {0};
    path = resolve_path(&memory, path);
    folder = resolve_path(&memory, folder);
    bool result = false;
    if (path && folder && prefix_length(span_of(path), folder)) {
        char next = path[strlen(folder)];
        bool folder_is_root = *base_name(folder) == '\0';
        result = folder_is_root || next == '\0' || strchr(this_os.folder_separators, next);
    }
    arena_free(&memory);
    return result;
}

bool is_folder(const char *path) {
    arena memory = {0};
    const char *resolved = resolve_path(&memory, path);
    bool result = resolved && file_info_of(resolved).kind == FILE_FOLDER;
    arena_free(&memory);
    return result;
}

bool make_folders(const char *path) {
    if (is_folder(path))
        return true;
    if (strcmp(base_name(path), "..") == 0) // "new/.." would end up in a folder that is not new
        return false;
    arena memory = {0};
    const char *parent = folder_of(&memory, path);
    bool is_top_level = strlen(parent) >= strlen(path);
    bool parent_exists = is_top_level || make_folders(parent);
    arena_free(&memory);
    if (!parent_exists)
        return false;
    // Another thread or process may have created the folder in the meantime.
    return make_folder(path) || (errno == EEXIST && is_folder(path));
}

// Returns the next name other than "." and "..". Returns NULL at the end, with errno set to 0, or
// on an error.
static const char *next_entry_name(DIR *entries) {
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(entries);
        if (!entry)
            return NULL;
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return entry->d_name;
    }
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

bool list_folder(arena *memory, const char *folder, string_list *names) {
    *names = (string_list){0};
    DIR *entries = opendir(folder);
    if (!entries)
        return false;

    const char **found = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (const char *name = next_entry_name(entries); name; name = next_entry_name(entries)) {
        if (count == capacity) {
            capacity = 2 * capacity + 1;
            found = xreallocarray(found, capacity, sizeof *found);
        }
        found[count++] = arena_strndup(memory, span_of(name));
    }
    int error = errno;
    closedir(entries);

    if (!error && count > 0) {
        qsort(found, count, sizeof *found, compare_names);
        string_list_append(memory, names, (string_list){found, count});
    }
    free(found);
    errno = error;
    return !error;
}

// Calls `before` for each entry, then walks the entry's contents, and then calls `after` if it is
// not NULL.
static bool walk(const char *folder, file_visitor *before, file_visitor *after, void *context) {
    DIR *entries = opendir(folder);
    if (!entries)
        return false;
    bool is_complete = true;
    for (const char *name = next_entry_name(entries); name; name = next_entry_name(entries)) {
        arena memory = {0};
        const char *path = arena_printf(&memory, "%s/%s", folder, name);
        file_info info = file_info_of(path);
        before(context, path, info);
        if (info.kind == FILE_FOLDER && !walk(path, before, after, context))
            is_complete = false;
        if (after)
            after(context, path, info);
        arena_free(&memory);
    }
    closedir(entries);
    return is_complete;
}

bool walk_folder(const char *folder, file_visitor *visit, void *context) {
    return walk(folder, visit, NULL, context);
}

static void make_entry_removable(void *context, const char *path, file_info info) {
    (void)context;
    if (info.kind == FILE_FOLDER || info.kind == FILE_REGULAR)
        make_removable(path);
}

static void remove_entry(void *context, const char *path, file_info info) {
    (void)context;
    if (info.kind == FILE_FOLDER)
        rmdir(path);
    else
        remove(path);
}

void remove_folder(const char *path) {
    make_removable(path);
    walk(path, make_entry_removable, remove_entry, NULL);
    rmdir(path);
}

span read_file(arena *memory, const char *path, size_t max_bytes) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return (span){NULL, 0};
    string_buffer contents = string_buffer_new(memory);
    char block[BUFSIZ];
    size_t length;
    do {
        length = fread(block, 1, MIN(sizeof block, max_bytes - contents.length), file);
        string_buffer_append(&contents, (span){block, length});
    } while (length > 0);
    int error = errno;
    bool has_failed = ferror(file);
    fclose(file);
    errno = error;
    return has_failed ? (span){NULL, 0} : string_buffer_span(&contents);
}

bool write_file(const char *path, span text) {
    FILE *file = create_exclusive(path);
    if (!file)
        return false;
    bool written = text.length == 0 || fwrite(text.text, 1, text.length, file) == text.length;
    return fclose(file) == 0 && written;
}

FILE *create_unique_file(arena *memory, const char *stem, const char *extension,
                         const char **path) {
    *path = arena_printf(memory, "%s%s", stem, extension);
    for (unsigned number = 2;; number++) {
        FILE *file = create_exclusive(*path);
        if (file || errno != EEXIST)
            return file;
        *path = arena_printf(memory, "%s-%u%s", stem, number, extension);
    }
}
