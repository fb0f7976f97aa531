// enigmatic stress: find a small input that breaks a program.
#include "cli/stress/stress.h"

#include "cli/files.h"
#include "cli/options.h"
#include "lib/base/threads.h"
#include "os/paths.h"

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
    OPTION_INPUT,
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
    {"input", required_argument, NULL, OPTION_INPUT},
    {"save", required_argument, NULL, OPTION_SAVE},
    GAME_OPTIONS,
    LAST_OPTIONS,
};

static void apply_option(stress_options *options, const option_reader *reader, int code) {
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
        settings->plan.most.size = (size_t)option_number(reader, 1, CONTEST_MAX_TOTAL_SIZE);
        break;
    case OPTION_MAX_VALUE:
        settings->plan.most.value = option_number(reader, 1, CONTEST_MAX_VALUE);
        break;
    case OPTION_JOBS:
        settings->jobs = (unsigned)option_number(reader, 1, MAX_THREADS);
        break;
    case OPTION_NO_HACKS:
        settings->plan.has_hacks = false;
        break;
    case OPTION_JSON:
        options->json = true;
        break;
    case OPTION_INPUT:
        options->input_path = option_file_name(reader);
        break;
    case OPTION_SAVE:
        options->save_path = option_file_name(reader);
        break;
    }
}

static void refuse_conflicting_options(const stress_options *options) {
    if (options->input_path && is_capped(options->settings.plan.most))
        usage_error(&stress_command, "--max-size and --max cannot be combined with --input");
    bool saves_to_stdout = options->save_path && strcmp(options->save_path, "-") == 0;
    if (options->json && saves_to_stdout)
        usage_error(&stress_command, "--json and --save - cannot share standard output");
}

static submission read_submission(arena *memory, const option_reader *reader) {
    string_list operands = reader->operands;
    if (operands.count == 0)
        usage_error(&stress_command,
                    "name what to test: enigmatic stress FILE, or FOLDER, or -- COMMAND");
    if (reader->operands_before_dashes == 0)
        return (submission){SUBMISSION_COMMAND, operands};
    submission tested = submission_from_arguments(memory, operands);
    if (tested.kind == SUBMISSION_SOURCE && operands.count > 1)
        usage_error(&stress_command, "a source or a folder takes no arguments, such as \"%.200s\"",
                    operands.items[1]);
    return tested;
}

static test_input read_user_input(const char *path) {
    test_input input = {0};
    input_error error;
    if (!test_input_read(&input, fileno(open_input(path)), &error)) {
        print_input_error(input_name(path), &error);
        exit(EXIT_ERROR);
    }
    return input;
}

static monitor *stderr_lock;

static void show_progress(const char *status) {
    monitor_lock(stderr_lock);
    progress_show("%s", status);
    monitor_unlock(stderr_lock);
}

static int run_stress(int argc, char **argv) {
    arena memory = {0};
    stress_options options = {.settings = default_tester_settings()};
    tester_settings *settings = &options.settings;
    option_reader reader = {
        &stress_command,  option_table, argc, argv, .keeps_unknown_options = true,
        .memory = &memory};
    for (int code = next_option(&reader); code != 0; code = next_option(&reader))
        apply_option(&options, &reader, code);
    settings->plan.rules = reader.rules;
    submission tested = read_submission(&memory, &reader);
    refuse_conflicting_options(&options);

    test_input own_input = {0};
    if (options.input_path) {
        own_input = read_user_input(options.input_path);
        settings->only_input = &own_input;
    }
    if (settings->jobs == 0)
        settings->jobs =
            default_job_count(enig_usable_cpus(), physical_memory(), settings->limits.memory);
    stderr_lock = monitor_new(&memory);
    settings->show_progress = show_progress;
    options.tester = tester_new(&memory, settings->jobs, program_name);

    const char *name = submission_name(tested);
    bool is_class = tested.kind == SUBMISSION_SOURCE && is_folder(name);
    int status = is_class ? stress_class(&options, name) : stress_single(&options, tested);
    test_input_free(&own_input);
    arena_free(&memory);
    return status;
}

const command stress_command = {
    "stress", "find a small input that breaks a program",
    "Usage: enigmatic stress [OPTION...] FILE\n"
    "       enigmatic stress [OPTION...] FOLDER\n"
    "       enigmatic stress [OPTION...] -- COMMAND [ARGUMENT...]\n"
    "\n"
    "Builds a source in C, C++, Python, Java, JavaScript, Rust or Go as a judge does,\n"
    "or takes a program as it is. Runs it on valid contest inputs, from the smallest up\n"
    "to the limits and the hacks. The first that it fails is shrunk and diagnosed, and\n"
    "the exit status is then 1. An input that is too large to show goes to failure.in.\n"
    "In a folder, each source is one submission, and gets a row in a table.\n"
    "The variables CC, CXX, PYTHON, JAVAC, JAVA, NODE, RUSTC and GO choose the tools.\n"
    "\n"
    "  --time-limit T    seconds of CPU time for one run (default: 2)\n"
    "  --memory-limit M  MB of resident memory (default: 256)\n"
    "  --input FILE      try only this input; - is standard input\n"
    "  --max-size N      for a brute force: at most N values in a case\n"
    "  --max V           for a brute force: values up to V\n"
    "  --no-hacks        leave the hacks out\n"
    "  --seed S          which random inputs (default: 1)\n"
    "  --jobs N          the most runs at once (default: one for each CPU)\n"
    "  --shrink-time T   seconds for all the shrinking (default: 5)\n"
    "  --build-time T    seconds of CPU time for each build (default: 60)\n"
    "  --save FILE       write the failing input to FILE; for a folder, into that folder\n"
    "  --json            print an object for each submission instead\n",
    run_stress};
