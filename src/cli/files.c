#include "cli/files.h"

#include "cli/console.h"
#include "os/paths.h"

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

void show_reading(void *context, uint64_t offset) {
    (void)context;
    progress_show("%s MB read", format_number(offset / 1000000).text);
}

void refuse_to_overwrite(const char *option, const char *path, const char *precious,
                         const char *what) {
    if (!is_standard(path) && same_file(is_standard(precious) ? NULL : precious, path))
        die("%s \"%s\" would overwrite %s; choose another name", option, path, what);
}

static bool write_and_close(FILE *file, file_writer *write_contents, const void *contents) {
    if (!file)
        return false;
    write_contents(file, contents);
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

// Through any links, so that they stay.
static bool replace_by_a_draft(const char *path, file_writer *write_contents,
                               const void *contents) {
    arena memory = {0};
    bool is_new = file_info_of(path).kind == FILE_ABSENT;
    const char *target = is_new ? path : resolve_path(&memory, path);
    bool written = target && (is_new || access(target, W_OK) == 0);
    if (written) {
        const char *stem = arena_printf(&memory, "%s/.enigmatic", folder_of(&memory, target));
        const char *draft;
        block_interrupts(true);
        FILE *file = create_unique_file(&memory, stem, ".draft", &draft);
        if (file)
            copy_permissions(file, target);
        written =
            write_and_close(file, write_contents, contents) && rename_atomically(draft, target);
        int cause = errno;
        if (file && !written)
            remove(draft);
        block_interrupts(false);
        errno = cause;
    }
    arena_free(&memory);
    return written;
}

bool save_file(const char *path, file_writer *write_contents, const void *contents) {
    if (is_standard(path)) {
        write_contents(stdout, contents);
        return true;
    }
    fflush(stdout); // which may be the very stream
    bool written = is_stream(path) ? write_and_close(open_stream(path), write_contents, contents)
                                   : replace_by_a_draft(path, write_contents, contents);
    if (!written)
        print_error("%s: cannot write: %s", path, strerror(errno));
    return written;
}

static void write_input(FILE *to, const void *input) {
    arena memory = {0};
    span text = test_input_text(&memory, input);
    fwrite(text.text, 1, text.length, to);
    arena_free(&memory);
}

bool save_input(const char *path, const test_input *input) {
    return save_file(path, write_input, input);
}
