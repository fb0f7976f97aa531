#include "cli/stress/single.h"

#include "cli/files.h"
#include "cli/stress/user_inputs.h"
#include "os/paths.h"

#include <errno.h>
#include <signal.h>

enum { MAX_LOG_LINES = 40 };

// ---- Saving the failing input

// This runs before the tests, so that a bad path is reported at once.
static void refuse_unsafe_save_path(arena *memory, const stress_options *options,
                                    submission tested) {
    const char *path = options->save_path;
    for (size_t i = 0; i < tested.command.count; i++)
        refuse_to_overwrite("--save", path, tested.command.items[i], "the program under test");
    const char *executable = find_program(memory, submission_name(tested));
    if (executable)
        refuse_to_overwrite("--save", path, executable, "the program under test");
    if (strcmp(path, "-") != 0 && is_user_input(&options->settings, path))
        die("--save \"%s\" would overwrite the input; choose another name", path);
    if (is_existing_source_file(path))
        die("--save \"%s\" would overwrite a source file; choose another name", path);
}

static bool save_to_path(const char *path, const tester_result *result) {
    for (size_t i = 0; i < result->normal.files_read.count; i++) {
        if (same_file(result->normal.files_read.items[i], path)) {
            print_error("--save \"%s\" would overwrite a file that the source includes; choose "
                        "another name",
                        path);
            return false;
        }
    }
    return save_input(path, &result->tests.failure.input);
}

// Returns the new file's name, or NULL. The file is first created empty with O_EXCL, so that two
// `stress` commands in one folder never choose the same name.
static const char *save_to_new_file(arena *memory, const test_input *input) {
    const char *name;
    FILE *placeholder = create_unique_file(memory, "failure", ".in", &name);
    if (!placeholder) {
        print_error("%s: cannot write: %s", name, strerror(errno));
        return NULL;
    }
    fclose(placeholder);
    if (save_input(name, input))
        return name;
    remove(name);
    return NULL;
}

typedef struct {
    const char *file; // a file from which the input can be read again, or NULL
    bool has_failed;
} save_outcome;

// Saves to the --save path. Otherwise saves to a new file, but only if the report needs one.
static save_outcome save_failing_input(arena *memory, const stress_options *options,
                                       const tester_result *result) {
    const char *path = options->save_path;
    if (path) {
        bool is_file = strcmp(path, "-") != 0 && !is_stream(path);
        if (save_to_path(path, result))
            return (save_outcome){.file = is_file ? path : NULL};
    }
    save_outcome outcome = {.has_failed = path != NULL};

    // A short input needs no file: the report's "Again:" command recreates it with printf, which
    // needs a POSIX shell.
    const test_input *input = &result->tests.failure.input;
    bool needs_file = !fits_in_report(input) || !this_os.has_posix_shell || pending_interrupt();
    if (needs_file && options->format == FORMAT_TEXT) {
        outcome.file = save_to_new_file(memory, input);
        outcome.has_failed |= !outcome.file;
    }
    return outcome;
}

// ---- The command

static void print_result(arena *memory, const stress_options *options, const tester_result *result,
                         const char *input_file) {
    result_row row = make_result_row(memory, result, &options->settings);
    row.saved_in = input_file;
    if (options->format == FORMAT_JSON)
        print_json_row(stdout, &row);
    else if (options->format == FORMAT_CSV)
        print_csv(stdout, &row, 1);

    if (result->verdict == NOT_JUDGED) {
        print_error("%s", result->reason);
        print_lines(stderr, result->log, MAX_LOG_LINES);
    } else if (options->format == FORMAT_TEXT) {
        report_options report = {
            .out = stdout,
            .has_colour = stdout_has_colour(),
            .enigmatic_command = program_name,
            .input_file = input_file,
            .was_interrupted = pending_interrupt() != 0,
        };
        print_report(result, &options->settings, &report);
    }
}

int stress_single(const stress_options *options, submission tested) {
    arena memory = {0};
    if (options->save_path)
        refuse_unsafe_save_path(&memory, options, tested);
    catch_interrupts();
    bool is_source = tested.kind == SUBMISSION_SOURCE;
    tester *the_tester = tester_new(&memory, &options->settings, program_name, is_source);
    tester_result result = test_submission(the_tester, tested, &options->settings);
    tester_close(the_tester);
    progress_clear();
    if (pending_interrupt() && !has_failing_input(&result))
        exit_by_interrupt();

    save_outcome saved = {0};
    if (has_failing_input(&result))
        saved = save_failing_input(&memory, options, &result);
    print_result(&memory, options, &result, saved.file);
    int status = saved.has_failed ? EXIT_ERROR : exit_status_for(result.verdict);
    tester_result_free(&result);
    arena_free(&memory);

    int write_error = fflush(stdout) == 0 ? 0 : errno;
    // Once a failure is found, SIGINT means only "stop shrinking". Other signals end the program.
    if (pending_interrupt() && pending_interrupt() != SIGINT)
        exit_by_interrupt();
    if (write_error)
        die("cannot write the output: %s", strerror(write_error));
    return status;
}
