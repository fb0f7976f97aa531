// A class: each source in a folder, or below it, is one submission.
#include "cli/files.h"
#include "cli/stress/stress.h"
#include "lib/base/threads.h"
#include "os/paths.h"

#include <errno.h>
#include <stdatomic.h>

typedef struct {
    const stress_options *options;
    tester_settings settings;
    const char *folder;
    size_t other_files;

    result_row *rows; // in the order of their names. Until one is done, it has only its file
    bool *is_done;
    size_t count;
    atomic_size_t next;

    monitor *guard; // of all below, and of the standard streams
    size_t done;
    bool save_has_failed;
    arena memory;
} marking;

// Hidden files and folders are the leavings of editors, git and zip on a Mac.
static void note_file(void *context, const char *path, file_info about) {
    marking *self = context;
    if (about.kind == FILE_FOLDER)
        return;
    bool is_hidden = strstr(path + strlen(self->folder), "/.");
    if (is_hidden || !(language_of(path) || unsupported_language_of(path)) ||
        !is_regular_file(path)) {
        self->other_files++;
        return;
    }
    self->rows = xreallocarray(self->rows, self->count + 1, sizeof *self->rows);
    self->rows[self->count++] = (result_row){.file = arena_strndup(&self->memory, span_of(path))};
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const result_row *)left)->file, ((const result_row *)right)->file);
}

// alice/main.cpp fails on SAVE/alice/main.cpp.in.
static const char *save_failure(marking *self, const tester_result *result) {
    const char *path = arena_printf(&self->memory, "%s%s.in", self->options->save_path,
                                    submission_name(result->submission) + strlen(self->folder));
    const char *input = self->options->input_path;
    if (input && same_file(input, path))
        print_error("%s: it is the input, and so is not overwritten", path);
    else if (!make_folders(folder_of(&self->memory, path)))
        print_error("%s: cannot write: %s", path, strerror(errno));
    else if (save_input(path, &result->tests.failure.input))
        return path;
    self->save_has_failed = true;
    return NULL;
}

static void take_result(marking *self, size_t index, const tester_result *result) {
    monitor_lock(self->guard);
    self->rows[index] = make_result_row(&self->memory, result, &self->settings);
    if (self->options->save_path && has_failing_input(result))
        self->rows[index].saved_in = save_failure(self, result);
    self->is_done[index] = true;
    self->done++;
    progress_show("%zu of %zu submissions marked", self->done, self->count);
    monitor_unlock(self->guard);
}

static void mark_submissions(void *context, unsigned thread_index) {
    (void)thread_index;
    marking *self = context;
    for (size_t i = self->next++; i < self->count && !pending_interrupt(); i = self->next++) {
        submission of = {SUBMISSION_SOURCE, STRING_LIST(self->rows[i].file)};
        tester_result result = test_submission(self->options->tester, of, &self->settings);
        if (!pending_interrupt())
            take_result(self, i, &result);
        tester_result_free(&result);
    }
}

// Returns the worst row's exit status.
static int print_rows(marking *self) {
    size_t kept = 0;
    int status = EXIT_OK;
    for (size_t i = 0; i < self->count; i++)
        if (self->is_done[i])
            self->rows[kept++] = self->rows[i];
    for (size_t i = 0; i < kept; i++) {
        status = MAX(status, exit_status_for(self->rows[i].verdict));
        if (self->options->json)
            print_json_row(stdout, &self->rows[i]);
    }
    if (!self->options->json) {
        print_class_table(stdout, self->rows, kept, stdout_has_colour());
        if (self->other_files > 0)
            printf("\nPassed over, as no source: %s\n",
                   format_count(self->other_files, "file").text);
    }
    return status;
}

static void find_submissions(marking *self, const char *folder) {
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    self->folder = arena_strndup(&self->memory, (span){folder, length});
    if (!walk_folder(self->folder, note_file, self))
        die("%s: cannot read all of it: %s", folder, strerror(errno));
    if (self->count == 0)
        die("%s: there is no source in it; those that we can build end in %s", folder,
            known_extensions(&self->memory));
    qsort(self->rows, self->count, sizeof *self->rows, by_name);
    self->is_done = arena_alloc(&self->memory, self->count * sizeof *self->is_done);
}

int stress_class(const stress_options *options, const char *folder) {
    marking self = {.options = options, .settings = options->settings};
    self.guard = monitor_new(&self.memory);
    find_submissions(&self, folder);
    if (options->save_path && !make_folders(options->save_path))
        die("--save \"%s\": cannot make that folder: %s", options->save_path, strerror(errno));

    // The jobs go to different submissions first, since those never waste each other's work. An
    // input that nobody will see need not be shrunk.
    unsigned at_once = (unsigned)MIN(options->settings.jobs, self.count);
    self.settings.jobs = options->settings.jobs / at_once;
    self.settings.show_progress = NULL;
    if (!options->save_path)
        self.settings.shrink_seconds = 0;
    catch_interrupts();
    progress_show("0 of %zu submissions marked", self.count);
    enig_threads_run_unpinned(at_once, mark_submissions, &self);
    progress_clear();

    int status = print_rows(&self);
    if (pending_interrupt()) {
        fflush(stdout);
        print_error("interrupted after %zu of %zu submissions", self.done, self.count);
        exit_by_interrupt();
    }
    free(self.rows);
    arena_free(&self.memory);
    return self.save_has_failed ? EXIT_ERROR : status;
}
