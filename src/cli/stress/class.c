#include "cli/stress/class.h"

#include "cli/files.h"
#include "cli/stress/user_inputs.h"
#include "lib/base/threads.h"
#include "os/paths.h"

#include <errno.h>
#include <stdatomic.h>

typedef struct {
    const stress_options *options;
    tester_settings settings; // for each program
    const char *folder;
    class_list list;
    atomic_size_t next_entry;

    monitor *lock;    // guards the fields below
    result_row *rows; // one for each entry; `file` is NULL until the entry is finished
    size_t finished_count;
    bool save_has_failed;
    arena memory;
} class_grader;

// ---- Saving
// With --save DIR, the report on class/anna/F.cpp goes to DIR/anna/F.cpp.txt, and the failing input
// to DIR/anna/F.cpp.in.

// Returns the path, or NULL after an error message.
static const char *prepare_save_path(class_grader *self, const char *source,
                                     const char *extension) {
    const char *path = arena_printf(&self->memory, "%s%s%s", self->options->save_path,
                                    source + strlen(self->folder), extension);
    if (is_user_input(&self->settings, path))
        print_error("%s: it is an --input file, and so is not overwritten", path);
    else if (!make_folders(folder_of(&self->memory, path)))
        print_error("%s: cannot write: %s", path, strerror(errno));
    else
        return path;
    return NULL;
}

typedef struct {
    const tester_result *result;
    const tester_settings *settings;
    const char *input_path; // NULL if no input was saved
} saved_report;

// The report is for the student, who has the source and the input in one folder. So the report
// names both files without their folders.
static void write_report(FILE *out, const void *context) {
    const saved_report *report = context;
    tester_result result = *report->result;
    result.submission.command = STRING_LIST(base_name(submission_name(result.submission)));
    report_options options = {
        .out = out,
        .enigmatic_command = "enigmatic",
        .input_file = report->input_path ? base_name(report->input_path) : NULL,
    };
    print_report(&result, report->settings, &options);
}

// Returns false if a file could not be written.
static bool save_failure(class_grader *self, const tester_result *result, result_row *row) {
    bool input_is_saved = true;
    if (has_failing_input(result)) {
        const char *path = prepare_save_path(self, row->file, ".in");
        input_is_saved = path && save_input(path, &result->tests.failure.input);
        row->saved_in = input_is_saved ? path : NULL;
    }
    const char *path = prepare_save_path(self, row->file, ".txt");
    saved_report report = {result, &self->settings, row->saved_in};
    return path && save_file(path, write_report, &report) && input_is_saved;
}

// ---- Marking

// The caller holds the lock.
static void finish_entry(class_grader *self, size_t index, result_row row) {
    row.student = self->list.entries[index].student;
    self->rows[index] = row;
    self->finished_count++;
    if (!self->settings.show_command)
        progress_show("%zu of %zu rows done", self->finished_count, self->list.count);
}

static void record_result(class_grader *self, size_t index, const tester_result *result) {
    monitor_lock(self->lock);
    result_row row = make_result_row(&self->memory, result, &self->settings);
    if (self->list.entries[index].student_has_other_c_sources)
        explain_multi_file_link_error(&self->memory, &row);
    bool has_failed = result->verdict != PASSED && result->verdict != NOT_JUDGED;
    if (self->options->save_path && has_failed && !save_failure(self, result, &row))
        self->save_has_failed = true;
    finish_entry(self, index, row);
    monitor_unlock(self->lock);
}

static void grade_entry(class_grader *self, size_t index) {
    const class_entry *entry = &self->list.entries[index];
    if (entry->why_not_judged) {
        monitor_lock(self->lock);
        finish_entry(self, index, make_not_judged_row(entry->path, entry->why_not_judged));
        monitor_unlock(self->lock);
        return;
    }
    submission tested = {SUBMISSION_SOURCE, STRING_LIST(entry->path)};
    tester_result result = test_submission(self->options->tester, tested, &self->settings);
    if (!pending_interrupt())
        record_result(self, index, &result);
    tester_result_free(&result);
}

// Each thread takes entries until none is left.
static void grade_entries(void *context, unsigned thread_index) {
    (void)thread_index;
    class_grader *self = context;
    while (!pending_interrupt()) {
        size_t index = self->next_entry++;
        if (index >= self->list.count)
            return;
        grade_entry(self, index);
    }
}

static void grade_class(class_grader *self) {
    size_t program_count = 0;
    for (size_t i = 0; i < self->list.count; i++)
        program_count += !self->list.entries[i].why_not_judged;
    // Prefer to test several programs at once. Parallel runs of one program are wasted work once
    // one of them fails.
    unsigned thread_count = (unsigned)MIN(self->settings.jobs, MAX(program_count, 1));
    self->settings.jobs /= thread_count;
    self->settings.show_progress = NULL;
    // Shrinking is slow, so it is done only if the inputs are saved. Without it, a row has the same
    // verdict, but may show a larger array.
    if (!self->options->save_path)
        self->settings.shrink_seconds = 0;

    self->rows = arena_alloc(&self->memory, self->list.count * sizeof *self->rows);
    catch_interrupts();
    enig_threads_run_unpinned(thread_count, grade_entries, self);
    progress_clear();
}

// ---- The command

static void print_rows(const class_grader *self, size_t count) {
    switch (self->options->format) {
    case FORMAT_JSON:
        for (size_t i = 0; i < count; i++)
            print_json_row(stdout, &self->rows[i]);
        break;
    case FORMAT_CSV:
        print_class_restrictions(stderr, &self->settings);
        print_csv(stdout, self->rows, count);
        break;
    case FORMAT_TEXT:
        print_class_restrictions(stdout, &self->settings);
        print_class_table(stdout, self->folder, self->rows, count, stdout_has_colour());
        break;
    }
}

// After an interrupt, some entries have no row.
static void remove_unfinished_rows(class_grader *self) {
    size_t kept = 0;
    for (size_t i = 0; i < self->list.count; i++)
        if (self->rows[i].file)
            self->rows[kept++] = self->rows[i];
}

static const char *without_trailing_separators(arena *memory, const char *path) {
    size_t length = strlen(path);
    while (length > 1 && strchr(this_os.folder_separators, path[length - 1]))
        length--;
    return arena_strndup(memory, (span){path, length});
}

// In the class's own folder, a report such as F.py.txt could replace a student's file.
static void refuse_unsafe_save_folder(arena *memory, const char *save_path, const char *folder) {
    if (strcmp(save_path, "-") == 0)
        die("--save - cannot hold the reports of a class; name a folder");
    const char *resolved_save = resolve_path(memory, save_path);
    const char *resolved_class = resolve_path(memory, folder);
    if (resolved_save && resolved_class && strcmp(resolved_save, resolved_class) == 0)
        die("--save \"%s\" is the folder of the class; name another folder", save_path);
}

int stress_class(const stress_options *options, const char *folder) {
    class_grader self = {.options = options, .settings = options->settings};
    self.lock = monitor_new(&self.memory);
    self.folder = without_trailing_separators(&self.memory, folder);
    const char *save_path = options->save_path;
    if (save_path)
        refuse_unsafe_save_folder(&self.memory, save_path, folder);
    if (!list_class(&self.memory, self.folder, save_path, &self.list))
        die("%s: cannot read the folder: %s", folder, strerror(errno));
    if (self.list.count == 0)
        die("%s: the folder has no students; give each student a file or a subfolder", folder);
    if (save_path && !make_folders(save_path))
        die("--save \"%s\": cannot make that folder: %s", save_path, strerror(errno));

    grade_class(&self);
    remove_unfinished_rows(&self);
    print_rows(&self, self.finished_count);
    if (pending_interrupt()) {
        fflush(stdout);
        print_error("interrupted after %zu of %zu rows", self.finished_count, self.list.count);
        exit_by_interrupt();
    }

    int status = self.save_has_failed ? EXIT_ERROR : EXIT_OK;
    for (size_t i = 0; i < self.finished_count; i++)
        status = MAX(status, exit_status_for(self.rows[i].verdict));
    free(self.list.entries);
    arena_free(&self.memory);
    return status;
}
