#include "cli/stress/class.h"

#include "cli/stress/class_reports.h"
#include "lib/base/threads.h"
#include "os/paths.h"

#include <errno.h>
#include <stdatomic.h>

// What marking has found out about one student.
typedef struct {
    result_row row; // its `file` is NULL until the student is marked
    tester_result best;
    arena memory; // owns the row
} student_mark;

typedef struct {
    const stress_options *options;
    tester *tester;
    tester_settings settings; // for each source
    class_list list;
    student_mark *marks; // one for each student
    atomic_size_t next_student;

    monitor *progress_lock;
    size_t marked_count;
    arena memory;
} class_marker;

// ---- Marking

static result_row make_student_row(const class_marker *self, size_t index,
                                   const tester_result *result) {
    result_row row = make_result_row(&self->marks[index].memory, result, &self->settings);
    row.student = self->list.students[index].name;
    row.student_path_length = strlen(self->list.students[index].path);
    return row;
}

// Returns false if it was interrupted.
static bool mark_student(const class_marker *self, size_t index) {
    const student *marked = &self->list.students[index];
    student_mark *mark = &self->marks[index];
    result_row *files = arena_alloc(&mark->memory, marked->sources.count * sizeof *files);
    uint64_t best_size = 0;
    for (size_t i = 0; i < marked->sources.count && !pending_interrupt(); i++) {
        submission tested = {.kind = SUBMISSION_SOURCE, .student = marked->path};
        string_list_append(&mark->memory, &tested.command, STRING_LIST(marked->sources.items[i]));
        tester_result result = test_submission(self->tester, tested, &self->settings);
        files[i] = make_student_row(self, index, &result);
        uint64_t size = file_info_of(marked->sources.items[i]).size;
        if (i == 0 || is_better_source(&result, size, &mark->best, best_size)) {
            tester_result_free(&mark->best);
            mark->best = result;
            best_size = size;
        } else {
            tester_result_free(&result);
        }
    }
    if (pending_interrupt())
        return false;
    account_for_other_files(&mark->best, marked);
    mark->row = make_student_row(self, index, &mark->best);
    add_student_files(&mark->memory, &mark->row, files, marked->sources.count);
    if (!self->options->save_path)
        tester_result_free(&mark->best); // its input may be large
    return true;
}

// Each thread takes students until none is left.
static void mark_students(void *context, unsigned thread_index) {
    (void)thread_index;
    class_marker *self = context;
    for (;;) {
        size_t index = self->next_student++;
        if (index >= self->list.count || !mark_student(self, index))
            return;
        monitor_lock(self->progress_lock);
        self->marked_count++;
        if (!self->settings.show_command)
            progress_show("%zu of %zu students marked", self->marked_count, self->list.count);
        monitor_unlock(self->progress_lock);
    }
}

static void mark_class(class_marker *self) {
    catch_interrupts();
    self->tester = tester_new(&self->memory, &self->settings, program_name, true);
    size_t students_with_sources = 0;
    for (size_t i = 0; i < self->list.count; i++)
        students_with_sources += self->list.students[i].sources.count > 0;
    // Prefer to test several programs at once. Parallel runs of one program are wasted work once
    // one of them fails.
    unsigned thread_count = (unsigned)MIN(self->settings.jobs, MAX(students_with_sources, 1));
    self->settings.jobs /= thread_count;
    self->settings.show_progress = NULL;
    // Shrinking is slow, so it is done only if the inputs are saved. Without it, a row has the same
    // verdict, but may show a larger array.
    if (!self->options->save_path)
        self->settings.shrink_seconds = 0;

    self->marks = arena_alloc(&self->memory, self->list.count * sizeof *self->marks);
    self->progress_lock = monitor_new(&self->memory);
    enig_threads_run_unpinned(thread_count, mark_students, self);
    tester_close(self->tester);
    progress_clear();
}

// ---- The command

static void print_rows(const class_marker *self, const result_row *rows, size_t count) {
    switch (self->options->format) {
    case FORMAT_JSON:
        for (size_t i = 0; i < count; i++)
            print_json_row(stdout, &rows[i]);
        break;
    case FORMAT_CSV:
        print_class_restrictions(stderr, &self->settings);
        print_csv(stdout, rows, count);
        break;
    case FORMAT_TEXT:
        print_class_restrictions(stdout, &self->settings);
        print_class_table(stdout, rows, count, stdout_has_colour());
        break;
    }
}

// The reports are saved only now, when no student's program can read them. After an interrupt, some
// students have no row. Returns the exit status.
static int save_and_print(class_marker *self) {
    const char *save_path = self->options->save_path;
    result_row *rows = arena_alloc(&self->memory, self->list.count * sizeof *rows);
    size_t count = 0;
    int status = EXIT_OK;
    for (student_mark *mark = self->marks; mark < self->marks + self->list.count; mark++) {
        if (!mark->row.file)
            continue;
        if (save_path && !save_student_report(&mark->memory, save_path, &mark->best,
                                              &self->settings, &mark->row))
            status = EXIT_ERROR;
        status = MAX(status, exit_status_for(mark->row.verdict));
        rows[count++] = mark->row;
    }
    print_rows(self, rows, count);
    return status;
}

static const char *without_trailing_separators(arena *memory, const char *path) {
    size_t length = strlen(path);
    while (length > 1 && strchr(this_os.folder_separators, path[length - 1]))
        length--;
    return arena_strndup(memory, (span){path, length});
}

static class_list find_students(arena *memory, const char *folder, const char *save_path) {
    class_list list;
    if (!list_class(memory, without_trailing_separators(memory, folder), save_path, &list))
        die("%s: cannot read the folder: %s", folder, strerror(errno));
    if (list.count == 0)
        die("%s: the folder has no students; give each student a file or a subfolder", folder);
    if (list.count == 1 && is_folder(list.students[0].path))
        print_error("the only student is the folder \"%s\"; if the class is one level down, name "
                    "that folder instead",
                    list.students[0].path);
    return list;
}

static confinement confine_class(arena *memory, const char *folder, string_list allowed_folders) {
    confinement rules = confinement_for_class(memory, folder);
    for (size_t i = 0; i < allowed_folders.count; i++) {
        const char *allowed = allowed_folders.items[i];
        if (!resolve_path(memory, allowed))
            die("--allow-read \"%s\": %s", allowed, strerror(errno));
        const char *exposed = private_folder_within(&rules, allowed);
        if (exposed)
            die("--allow-read \"%s\" would let every student read \"%s\"; name a smaller folder",
                allowed, exposed);
    }
    append_safe_paths(&rules, memory, &rules.shared_paths, allowed_folders);
    const char *gaps = process_confinement_gaps(memory);
    if (gaps)
        print_error("on this system, a student's program can still %s", gaps);
    return rules;
}

int stress_class(const stress_options *options, const char *folder) {
    class_marker self = {.options = options, .settings = options->settings};
    const char *save_path = options->save_path;
    if (save_path)
        refuse_used_report_folder(save_path);
    self.list = find_students(&self.memory, folder, save_path);
    confinement rules = confine_class(&self.memory, folder, options->allowed_folders);
    self.settings.confinement = &rules;
    if (save_path && !make_folders(save_path))
        die("--save \"%s\": cannot make that folder: %s", save_path, strerror(errno));

    mark_class(&self);
    int status = save_and_print(&self);
    if (pending_interrupt()) {
        fflush(stdout);
        print_error("interrupted after %zu of %zu students", self.marked_count, self.list.count);
        exit_by_interrupt();
    }
    for (size_t i = 0; i < self.list.count; i++) {
        tester_result_free(&self.marks[i].best);
        arena_free(&self.marks[i].memory);
    }
    arena_free(&self.memory);
    return status;
}
