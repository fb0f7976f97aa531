// enigmatic stress: finds a small input that breaks a program.
#include "cli/options.h"
#include "cli/stress/class.h"
#include "cli/stress/single.h"
#include "cli/stress/user_inputs.h"
#include "lib/base/threads.h"
#include "os/paths.h"
#include "os/terminal.h"

enum {
    OPTION_SEED = FIRST_COMMAND_OPTION,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_SHRINK_TIME,
    OPTION_BUILD_TIME,
    OPTION_MAX_SIZE,
    OPTION_MAX_VALUE,
    OPTION_JOBS,
    OPTION_NO_HACKS,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_VERBOSE,
    OPTION_INPUT,
    OPTION_ALLOW_READ,
    OPTION_SAVE
};

enum { MAX_MEMORY_LIMIT_MB = 1 << 20 };

static const struct option option_table[] = {
    {"seed", required_argument, NULL, OPTION_SEED},
    {"time-limit", required_argument, NULL, OPTION_TIME_LIMIT},
    {"memory-limit", required_argument, NULL, OPTION_MEMORY_LIMIT},
    {"shrink-time", required_argument, NULL, OPTION_SHRINK_TIME},
    {"build-time", required_argument, NULL, OPTION_BUILD_TIME},
    {"max-size", required_argument, NULL, OPTION_MAX_SIZE},
    {"max", required_argument, NULL, OPTION_MAX_VALUE},
    {"jobs", required_argument, NULL, OPTION_JOBS},
    {"no-hacks", no_argument, NULL, OPTION_NO_HACKS},
    {"json", no_argument, NULL, OPTION_JSON},
    {"csv", no_argument, NULL, OPTION_CSV},
    {"verbose", no_argument, NULL, OPTION_VERBOSE},
    {"input", required_argument, NULL, OPTION_INPUT},
    {"allow-read", required_argument, NULL, OPTION_ALLOW_READ},
    {"save", required_argument, NULL, OPTION_SAVE},
    GAME_OPTIONS,
    HELP_OPTION_AND_END,
};

// Guards standard error, because the tester's threads call show_progress() and show_command().
static monitor *stderr_lock;

static void show_progress(const char *status) {
    monitor_lock(stderr_lock);
    progress_show("%s", status);
    monitor_unlock(stderr_lock);
}

static void show_command(const char *description) {
    monitor_lock(stderr_lock);
    fputs("enigmatic: ", stderr);
    print_escaped_text(stderr, span_of(description));
    fputc('\n', stderr);
    monitor_unlock(stderr_lock);
}

static void choose_format(stress_options *options, output_format format) {
    if (options->format != FORMAT_TEXT && options->format != format)
        usage_error(&stress_command, "--json and --csv cannot be combined");
    options->format = format;
}

static void apply_option(stress_options *options, string_list *input_paths,
                         const option_reader *reader, int code) {
    tester_settings *settings = &options->settings;
    switch (code) {
    case OPTION_SEED:
        settings->plan.seed = option_number(reader, 0, UINT64_MAX);
        break;
    case OPTION_TIME_LIMIT:
        settings->limits = default_limits(option_seconds(reader), settings->limits.memory);
        break;
    case OPTION_MEMORY_LIMIT:
        settings->limits.memory = option_number(reader, 1, MAX_MEMORY_LIMIT_MB) << 20;
        break;
    case OPTION_SHRINK_TIME:
        settings->shrink_seconds = option_seconds(reader);
        break;
    case OPTION_BUILD_TIME:
        settings->build_seconds = option_seconds(reader);
        break;
    case OPTION_MAX_SIZE:
        settings->plan.caps.size = (size_t)option_number(reader, 1, CONTEST_MAX_TOTAL_SIZE);
        break;
    case OPTION_MAX_VALUE:
        settings->plan.caps.value = option_number(reader, 1, CONTEST_MAX_VALUE);
        break;
    case OPTION_JOBS:
        settings->jobs = (unsigned)option_number(reader, 1, MAX_THREADS);
        break;
    case OPTION_NO_HACKS:
        settings->plan.has_hacks = false;
        break;
    case OPTION_JSON:
        choose_format(options, FORMAT_JSON);
        break;
    case OPTION_CSV:
        choose_format(options, FORMAT_CSV);
        break;
    case OPTION_VERBOSE:
        settings->show_command = show_command;
        break;
    case OPTION_INPUT:
        string_list_append(reader->memory, input_paths, STRING_LIST(option_file_name(reader)));
        break;
    case OPTION_ALLOW_READ:
        string_list_append(reader->memory, &options->allowed_folders,
                           STRING_LIST(option_file_name(reader)));
        break;
    case OPTION_SAVE:
        options->save_path = option_file_name(reader);
        break;
    }
}

static void refuse_conflicting_options(const stress_options *options, string_list input_paths) {
    if (input_paths.count > 0 && is_capped(options->settings.plan.caps))
        usage_error(&stress_command, "--max-size and --max cannot be combined with --input");
    bool saves_to_stdout = options->save_path && strcmp(options->save_path, "-") == 0;
    if (options->format != FORMAT_TEXT && saves_to_stdout)
        usage_error(&stress_command, "%s and --save - cannot share standard output",
                    options->format == FORMAT_JSON ? "--json" : "--csv");
}

static submission read_submission(arena *memory, const option_reader *reader) {
    string_list operands = reader->operands;
    if (operands.count == 0)
        usage_error(&stress_command,
                    "name what to test: enigmatic stress FILE, or FOLDER, or -- COMMAND");
    if (reader->operands_before_double_hyphen == 0)
        return (submission){.kind = SUBMISSION_COMMAND, .command = operands};
    submission tested = submission_from_arguments(memory, operands);
    if (tested.kind == SUBMISSION_SOURCE && operands.count > 1)
        usage_error(&stress_command, "a source or a folder takes no arguments, such as \"%.200s\"",
                    operands.items[1]);
    return tested;
}

static int run_stress(int argc, char **argv) {
    arena memory = {0};
    stress_options options = {.settings = default_tester_settings()};
    tester_settings *settings = &options.settings;
    option_reader reader = {.command = &stress_command,
                            .table = option_table,
                            .argc = argc,
                            .argv = argv,
                            .keeps_unknown_options = true,
                            .memory = &memory};
    string_list input_paths = {0};
    for (int code = next_option(&reader); code != 0; code = next_option(&reader))
        apply_option(&options, &input_paths, &reader, code);
    settings->plan.rules = reader.rules;
    submission tested = read_submission(&memory, &reader);
    refuse_conflicting_options(&options, input_paths);

    read_user_inputs(&memory, input_paths, settings);
    if (settings->jobs == 0) {
        machine_resources machine = available_resources();
        settings->jobs = default_job_count(machine.cpus, machine.memory, settings->limits.memory);
    }
    stderr_lock = monitor_new(&memory);
    if (!settings->show_command) // the progress line would garble the --verbose output
        settings->show_progress = show_progress;

    const char *name = submission_name(tested);
    bool is_class = tested.kind == SUBMISSION_SOURCE && is_folder(name);
    int status = is_class ? stress_class(&options, name) : stress_single(&options, tested);
    free_user_inputs(settings);
    arena_free(&memory);
    return status;
}

const command stress_command = {
    .name = "stress",
    .summary = "find a small input that breaks a program",
    .help = "Usage: enigmatic stress [OPTION...] FILE\n"
            "       enigmatic stress [OPTION...] FOLDER\n"
            "       enigmatic stress [OPTION...] -- COMMAND [ARGUMENT...]\n"
            "\n"
            "Tests a solution to the problem. FILE is a compiled program, or a source in C,\n"
            "C++, Python, Java, JavaScript, Rust or Go, which is built as on a judge. The\n"
            "tests go from the smallest inputs to the largest, and then to hacks. The first\n"
            "input that fails is shrunk and shown. A large one is saved as failure.in.\n"
            "\n"
            "With a FOLDER, stress marks a class. Each file or subfolder in FOLDER is one\n"
            "student. Every source is tested, and a table shows each student's best one.\n"
            "On Linux, a student's program cannot read other people's files.\n"
            "\n"
            "Options may stand anywhere before \"--\". The environment variables CC, CXX,\n"
            "PYTHON, JAVAC, JAVA, NODE, RUSTC and GO select the compilers and interpreters.\n"
            "Exit status: 0 for a pass, 1 for a failure, 2 if a program could not be judged.\n"
#ifdef _WIN32
            "\n"
            "On Windows, stress has never been tried with a real compiler.\n"
#endif
            "\n"
            "  --time-limit T    seconds of CPU time for one run (default: 2)\n"
            "  --memory-limit M  MB of resident memory for one run (default: 256)\n"
            "  --input PATH      test only with this file, or this folder's .in files;\n"
            "                    may be repeated; - is standard input\n"
            "  --max-size N      use at most N values in a case, to test a brute force\n"
            "  --max V           use values up to V, to test a brute force\n"
            "  --no-hacks        leave out the inputs aimed at hash tables and quicksort\n"
            "  --seed S          seed of the random inputs (default: 1)\n"
            "  --jobs N          how many programs run at once (default: one for each CPU,\n"
            "                    if memory allows)\n"
            "  --shrink-time T   seconds to spend on shrinking a failure (default: 5)\n"
            "  --build-time T    seconds of CPU time and sleep for each build (default: 60)\n"
            "  --save PATH       write the failing input to the file PATH; for a class, write\n"
            "                    a report for each student into the new or empty folder PATH\n"
            "  --allow-read DIR  let every student of a class read the folder DIR, such as\n"
            "                    a shared library; may be repeated\n"
            "  --json            print each row as a JSON object, instead of a report\n"
            "  --csv             print the rows as CSV, instead of a report\n"
            "  --verbose         print the build and run commands on standard error\n",
    .run = run_stress,
};
