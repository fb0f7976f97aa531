// Creates a run's temporary folder, and reads what the program has written there.
#include "tester/runner/run_folder.h"

#include "os/paths.h"
#include "tester/runner/process.h"

#include <errno.h>

enum { DISK_BLOCK_BYTES = 4096, MAX_SANITIZER_REPORT_BYTES = 1 << 20 };

// The names under which contestants' programs commonly open a local copy of the input.
static string_list input_file_names(const run_request *request) {
    static const char *const names[] = {"input.txt", "INPUT.TXT", "in.txt", "inp.txt",
                                        "input.in",  "input",     "in",     "data.in",
                                        "test.in",   "a.in",      "1.in",   NULL};
    return request->options.provides_input_files ? string_list_of(names) : (string_list){0};
}

static bool fill_folder(arena *memory, const run_request *request, const run_folder *folder) {
    // The input is written before the subfolders are made. If no file descriptor is free, the write
    // fails while the folder is still empty, and only an empty folder can then be removed.
    if (!write_file(arena_printf(memory, "%s/" STDIN_FILE_NAME, folder->root), request->input))
        return false;
    if (!make_folder(folder->work) || !make_folder(folder->logs))
        return false;
    string_list names = input_file_names(request);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = arena_printf(memory, "%s/%s", folder->work, names.items[i]);
        // On a case-insensitive file system, INPUT.TXT already exists as input.txt.
        if (!write_file(path, request->input) && errno != EEXIST)
            return false;
    }
    return true;
}

bool run_folder_create(arena *memory, const run_request *request, run_folder *folder) {
    folder->root = make_temp_folder(memory);
    if (!folder->root)
        return false;
    folder->work = arena_printf(memory, "%s/work", folder->root);
    folder->logs = arena_printf(memory, "%s/" LOG_FOLDER_NAME, folder->root);
    folder->started_marker = arena_printf(memory, "%s/%s", folder->logs, base_name(STARTED_MARKER));
    if (fill_folder(memory, request, folder))
        return true;
    int error = errno;
    remove_folder(folder->root);
    errno = error;
    return false;
}

// A whole block is written, because some file systems store a few bytes in the inode. Errors other
// than a lack of space do not count, because a program could have caused them, for example by
// changing the folder's permissions.
bool run_folder_has_space(arena *memory, const run_folder *folder) {
    static const char block[DISK_BLOCK_BYTES];
    const char *path = arena_printf(memory, "%s/space-check", folder->root);
    if (write_file(path, (span){block, sizeof block}))
        return true;
#ifdef EDQUOT
    if (errno == EDQUOT)
        return false;
#endif
    return errno != ENOSPC;
}

// Even an empty file is charged one block, so that a flood of empty files also reaches the limit.
static void add_file_size(void *context, const char *path, file_info info) {
    (void)path;
    uint64_t *total = context;
    *total += MAX(info.size, DISK_BLOCK_BYTES);
}

uint64_t run_folder_bytes_written(const run_folder *folder) {
    uint64_t total = 0;
    walk_folder(folder->work, add_file_size, &total);
    walk_folder(folder->logs, add_file_size, &total);
    return total;
}

typedef struct {
    const run_request *request;
    run_result *result;
} output_file_search;

static void keep_if_largest_output_file(void *context, const char *path, file_info info) {
    const output_file_search *search = context;
    run_result *result = search->result;
    bool could_be_output =
        info.kind == FILE_REGULAR && info.size <= search->request->options.limits.output &&
        !string_list_contains(input_file_names(search->request), base_name(path));
    if (!could_be_output || info.size <= result->output_file_contents.length)
        return;
    span text = read_file(&result->memory, path, (size_t)info.size);
    if (!text.text)
        return;
    result->output_file_name = arena_strndup(&result->memory, span_of(base_name(path)));
    result->output_file_contents = text;
}

// A sanitizer appends the process ID to the name of its log.
static void keep_if_sanitizer_log(void *context, const char *path, file_info info) {
    run_result *result = context;
    bool is_log = prefix_length(span_of(base_name(path)), base_name(SANITIZER_LOG)) > 0;
    if (info.kind != FILE_REGULAR || !is_log)
        return;
    span text = read_file(&result->memory, path, MAX_SANITIZER_REPORT_BYTES);
    if (text.text)
        result->sanitizer_report = text;
}

void run_folder_read_files(const run_folder *folder, const run_request *request,
                           run_result *result) {
    output_file_search search = {request, result};
    walk_folder(folder->work, keep_if_largest_output_file, &search);
    walk_folder(folder->logs, keep_if_sanitizer_log, result);
}
