// Reads and writes the files that the user names. A failed write leaves the old file unchanged.
#include "cli/files.h"

#include "cli/console.h"
#include "os/paths.h"
#include "tester/file_kind.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

FILE *open_input(const char *path) {
    FILE *file = is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (!file)
        die("%s: cannot open: %s", path, strerror(errno));
    return file;
}

const char *input_name(const char *path) {
    return is_standard_stream(path) ? "<stdin>" : path;
}

void refuse_to_overwrite(const char *option, const char *output_path, const char *protected_path,
                         const char *description) {
    if (is_standard_stream(output_path))
        return;
    if (same_file(is_standard_stream(protected_path) ? NULL : protected_path, output_path))
        die("%s \"%s\" would overwrite %s; choose another name", option, output_path, description);
}

bool is_existing_source_file(const char *path) {
    if (!is_regular_file(path))
        return false;
    arena memory = {0};
    const char *target = resolve_path(&memory, path);
    bool is_source = is_source_code(path) || (target && is_source_code(target));
    arena_free(&memory);
    return is_source;
}

static bool write_and_close(FILE *file, file_writer *write_contents, const void *contents) {
    write_contents(file, contents);
    bool is_written = !ferror(file);
    return fclose(file) == 0 && is_written;
}

static bool append_to_stream(const char *path, file_writer *write_contents, const void *contents) {
    FILE *file = open_stream(path);
    return file && write_and_close(file, write_contents, contents);
}

// Writes a temporary file in the target's folder, and renames it to the target. On failure it
// removes the temporary file and sets errno.
static bool write_and_rename(arena *memory, const char *target, file_writer *write_contents,
                             const void *contents) {
    const char *stem = arena_printf(memory, "%s/.enigmatic", folder_of(memory, target));
    const char *temporary_path;
    FILE *file = create_unique_file(memory, stem, ".tmp", &temporary_path);
    if (!file)
        return false;
    copy_permissions(file, target);
    if (write_and_close(file, write_contents, contents) &&
        rename_atomically(temporary_path, target))
        return true;
    int saved_errno = errno;
    remove(temporary_path);
    errno = saved_errno;
    return false;
}

static bool replace_file(arena *memory, const char *path, file_writer *write_contents,
                         const void *contents) {
    const char *target = path;
    if (file_info_of(path).kind != FILE_ABSENT) {
        // Replace the file that a symbolic link leads to, and keep the link. rename() would replace
        // a read-only file too, so check the permission first.
        target = resolve_path(memory, path);
        if (!target || access(target, W_OK) != 0)
            return false;
    }

    // Ctrl-C must wait, or it could leave the temporary file behind.
    block_interrupts(true);
    bool is_written = write_and_rename(memory, target, write_contents, contents);
    int saved_errno = errno;
    block_interrupts(false);
    errno = saved_errno;
    return is_written;
}

bool save_file(const char *path, file_writer *write_contents, const void *contents) {
    if (is_standard_stream(path)) {
        write_contents(stdout, contents);
        return true;
    }
    fflush(stdout); // the path may be /dev/stdout, and earlier output must come first

    bool appends = is_stream(path);
    if (!appends && is_existing_source_file(path)) {
        print_error("writing \"%s\" would overwrite a source file; choose another name", path);
        return false;
    }

    arena memory = {0};
    bool is_written = appends ? append_to_stream(path, write_contents, contents)
                              : replace_file(&memory, path, write_contents, contents);
    if (!is_written)
        print_error("%s: cannot write: %s", path, strerror(errno));
    arena_free(&memory);
    return is_written;
}

static void write_input(FILE *file, const void *input) {
    arena memory = {0};
    span text = test_input_text(&memory, input);
    fwrite(text.text, 1, text.length, file);
    arena_free(&memory);
}

bool save_input(const char *path, const test_input *input) {
    return save_file(path, write_input, input);
}
