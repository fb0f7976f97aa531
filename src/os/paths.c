#include "os/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

const char *base_name(const char *path) {
    for (const char *at = path; *at; at++)
        if (strchr(this_os.folder_separators, *at))
            path = at + 1;
    return path;
}

const char *extension_of(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot : "";
}

const char *folder_of(arena *memory, const char *path) {
    size_t length = (size_t)(base_name(path) - path);
    if (length == 0)
        return ".";
    bool ends_in_a_spare_slash = length > 1 && path[length - 1] == '/';
    return arena_strndup(memory, (span){path, ends_in_a_spare_slash ? length - 1 : length});
}

const char *absolute_path(arena *memory, const char *path) {
    char *here = is_absolute(path) ? NULL : getcwd(NULL, 0);
    const char *made = here ? arena_printf(memory, "%s/%s", here, path) : path;
    free(here);
    return made;
}

bool is_folder(const char *path) {
    arena memory = {0};
    const char *resolved = resolve_path(&memory, path);
    bool is_one = resolved && file_info_of(resolved).kind == FILE_FOLDER;
    arena_free(&memory);
    return is_one;
}

bool make_folders(const char *path) {
    if (is_folder(path))
        return true;
    arena memory = {0};
    const char *parent = folder_of(&memory, path);
    bool has_parent = strlen(parent) >= strlen(path) || make_folders(parent);
    arena_free(&memory);
    return has_parent && (make_folder(path) || (errno == EEXIST && is_folder(path)));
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

static bool walk(const char *folder, file_visitor *before, file_visitor *after, void *context) {
    DIR *entries = opendir(folder);
    if (!entries)
        return false;
    bool is_whole = true;
    for (const struct dirent *each = readdir(entries); each; each = readdir(entries)) {
        if (strcmp(each->d_name, ".") == 0 || strcmp(each->d_name, "..") == 0)
            continue;
        arena memory = {0};
        const char *path = arena_printf(&memory, "%s/%s", folder, each->d_name);
        file_info about = file_info_of(path);
        before(context, path, about);
        if (about.kind == FILE_FOLDER)
            is_whole &= walk(path, before, after, context);
        if (after)
            after(context, path, about);
        arena_free(&memory);
    }
    closedir(entries);
    return is_whole;
}

bool walk_folder(const char *folder, file_visitor *visit, void *context) {
    return walk(folder, visit, NULL, context);
}

static void unlock_entry(void *context, const char *path, file_info about) {
    (void)context;
    if (about.kind == FILE_FOLDER || about.kind == FILE_REGULAR)
        chmod_owner_rwx(path);
}

static void remove_entry(void *context, const char *path, file_info about) {
    (void)context;
    if (about.kind == FILE_FOLDER)
        rmdir(path);
    else
        remove(path);
}

void remove_folder(const char *path) {
    chmod_owner_rwx(path);
    walk(path, unlock_entry, remove_entry, NULL);
    rmdir(path);
}

span read_file(arena *memory, const char *path, size_t most) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return (span){NULL, 0};
    char *text = xreallocarray(NULL, most, 1); // of which only what is read is ever touched
    size_t length = fread(text, 1, most, file);
    span made = {ferror(file) ? NULL : arena_strndup(memory, (span){text, length}), length};
    int cause = errno;
    free(text);
    fclose(file);
    errno = cause;
    return made;
}

bool write_file(const char *path, span text) {
    FILE *file = create_exclusive(path);
    if (!file)
        return false;
    bool written = text.length == 0 || fwrite(text.text, 1, text.length, file) == text.length;
    return fclose(file) == 0 && written;
}

FILE *create_unique_file(arena *memory, const char *stem, const char *ending, const char **name) {
    *name = arena_printf(memory, "%s%s", stem, ending);
    for (unsigned next = 2;; next++) {
        FILE *file = create_exclusive(*name);
        if (file || errno != EEXIST)
            return file;
        *name = arena_printf(memory, "%s-%u%s", stem, next, ending);
    }
}
