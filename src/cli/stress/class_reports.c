#include "cli/stress/class_reports.h"

#include "cli/files.h"
#include "os/paths.h"

#include <errno.h>

void refuse_used_report_folder(const char *path) {
    arena memory = {0};
    string_list contents;
    const char *problem = NULL;
    if (strcmp(path, "-") == 0)
        problem = "cannot hold the reports of a class";
    else if (!is_folder(path) && file_info_of(path).kind != FILE_ABSENT)
        problem = "is a file";
    else if (is_folder(path) && (!list_folder(&memory, path, &contents) || contents.count > 0))
        problem = "is not empty";
    arena_free(&memory);
    if (problem)
        die("--save \"%s\" %s; name a new or empty folder", path, problem);
}

typedef struct {
    const tester_result *result;
    const tester_settings *settings;
    const result_row *row;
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
        .input_file = report->row->saved_in ? base_name(report->row->saved_in) : NULL,
        .student_row = report->row,
    };
    print_report(&result, report->settings, &options);
}

bool save_student_report(arena *memory, const char *folder, const tester_result *result,
                         const tester_settings *settings, result_row *row) {
    const char *stem =
        arena_printf(memory, "%s/%s%s", folder, row->student, row->file + row->student_path_length);
    if (!make_folders(folder_of(memory, stem))) {
        print_error("%s.txt: cannot write: %s", stem, strerror(errno));
        return false;
    }
    bool input_is_saved = true;
    if (has_failing_input(result)) {
        const char *path = arena_printf(memory, "%s.in", stem);
        input_is_saved = save_input(path, &result->tests.failure.input);
        row->saved_in = input_is_saved ? path : NULL;
    }
    saved_report report = {result, settings, row};
    return save_file(arena_printf(memory, "%s.txt", stem), write_report, &report) && input_is_saved;
}
