// One program: its exam, the saving of its failure, and its report.
#include "cli/files.h"
#include "cli/stress/stress.h"
#include "os/paths.h"
#include "tester/report/row.h"

#include <errno.h>
#include <signal.h>

enum { TOOL_LINES = 40 };

static void protect_files(arena *memory, const stress_settings *settings, submission of) {
    const char *save = settings->save;
    for (size_t i = 0; i < of.command.count; i++)
        refuse_to_overwrite("--save", save, of.command.items[i], "the program under test");
    const char *program = find_program(memory, of.command.items[0]);
    if (program)
        refuse_to_overwrite("--save", save, program, "the program under test");
    if (settings->input)
        refuse_to_overwrite("--save", save, settings->input, "the input");
    if (is_source_code(save))
        refuse_to_overwrite("--save", save, save, "a source file");
}

static bool save_where_asked(const char *path, const tester_result *result) {
    string_list included = result->plain.files_read;
    for (size_t i = 0; i < included.count; i++) {
        if (!same_file(included.items[i], path))
            continue;
        print_error(
            "--save \"%s\" would overwrite a file that the source includes; choose another name",
            path);
        return false;
    }
    return save_input(path, &result->findings.failure.input);
}

// The name is claimed first, so that two of us never take the same.
static const char *save_under_a_new_name(arena *memory, const test_input *input) {
    const char *name;
    FILE *claim = create_unique_file(memory, "failure", ".in", &name);
    if (!claim) {
        print_error("%s: cannot write: %s", name, strerror(errno));
        return NULL;
    }
    fclose(claim);
    if (save_input(name, input))
        return name;
    remove(name);
    return NULL;
}

typedef struct {
    const char *file; // from which the input can be read again, or NULL
    bool had_trouble;
} saving;

// Where the user asked or, if the report could not do without a file, in a new one.
static saving save_failure(arena *memory, const stress_settings *settings,
                           const tester_result *result) {
    const test_input *input = &result->findings.failure.input;
    bool needs_a_file = !fits_in_a_report(input) || !this_os.has_posix_shell || pending_interrupt();
    saving done = {0};
    if (settings->save) {
        bool is_a_file = strcmp(settings->save, "-") != 0 && !is_stream(settings->save);
        done.had_trouble = !save_where_asked(settings->save, result);
        if (!done.had_trouble)
            return (saving){is_a_file ? settings->save : NULL, false};
    }
    if (needs_a_file && !settings->json) {
        done.file = save_under_a_new_name(memory, input);
        done.had_trouble |= !done.file;
    }
    return done;
}

static void report(arena *memory, const stress_settings *settings, const tester_result *result,
                   const char *saved_in) {
    if (settings->json) {
        mark row = mark_of(memory, result, &settings->exam);
        row.saved_in = saved_in;
        print_mark_as_json(stdout, &row);
    }
    if (result->verdict == NOT_JUDGED) {
        print_error("%s", result->reason);
        print_lines(stderr, result->log, TOOL_LINES);
    } else if (!settings->json) {
        print_report(&(report_settings){stdout, stdout_has_colour(), program_name, &settings->exam,
                                        saved_in, pending_interrupt() != 0},
                     result);
    }
}

int stress_one(const stress_settings *settings, submission of) {
    arena memory = {0};
    if (settings->save)
        protect_files(&memory, settings, of);
    catch_interrupts();
    tester_result result = test_submission(of, &settings->exam);
    progress_clear();
    if (pending_interrupt() && !has_failure(&result))
        exit_by_interrupt();

    saving saved = has_failure(&result) ? save_failure(&memory, settings, &result) : (saving){0};
    report(&memory, settings, &result, saved.file);
    int status = saved.had_trouble ? EXIT_ERROR : exit_status_for(result.verdict);
    tester_result_free(&result);
    arena_free(&memory);

    int write_error = fflush(stdout) == 0 ? 0 : errno;
    if (pending_interrupt() && pending_interrupt() != SIGINT) // Ctrl-C only asks for the report now
        exit_by_interrupt();
    if (write_error)
        die("cannot write the output: %s", strerror(write_error));
    return status;
}
