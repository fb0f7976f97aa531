// enigmatic stress: find a small input that breaks a program.
#include "cli/stress/stress.h"

#include "cli/files.h"
#include "cli/options.h"
#include "lib/base/threads.h"
#include "os/paths.h"
#include "tester/submission.h"

enum {
    SEED = FIRST_COMMAND_OPTION,
    TIME_LIMIT,
    MEMORY,
    SHRINK_TIME,
    BUILD_TIME,
    LARGEST_SIZE,
    LARGEST,
    JOBS,
    NO_HACKS,
    JSON,
    INPUT,
    SAVE
};

static const struct option table[] = {{"seed", required_argument, NULL, SEED},
                                      {"time-limit", required_argument, NULL, TIME_LIMIT},
                                      {"memory-limit", required_argument, NULL, MEMORY},
                                      {"shrink-time", required_argument, NULL, SHRINK_TIME},
                                      {"build-time", required_argument, NULL, BUILD_TIME},
                                      {"max-size", required_argument, NULL, LARGEST_SIZE},
                                      {"max", required_argument, NULL, LARGEST},
                                      {"jobs", required_argument, NULL, JOBS},
                                      {"no-hacks", no_argument, NULL, NO_HACKS},
                                      {"json", no_argument, NULL, JSON},
                                      {"input", required_argument, NULL, INPUT},
                                      {"save", required_argument, NULL, SAVE},
                                      GAME_OPTIONS,
                                      LAST_OPTIONS};

static void read_options(stress_settings *self, option_reader *options) {
    tester_settings *exam = &self->exam;
    for (int code = next_option(options); code != 0; code = next_option(options)) {
        if (code == SEED)
            exam->inputs.seed = option_number(options, 0, UINT64_MAX);
        else if (code == TIME_LIMIT)
            exam->limits = default_limits(option_seconds(options), exam->limits.memory);
        else if (code == MEMORY)
            exam->limits.memory = option_number(options, 1, 1 << 20) << 20;
        else if (code == SHRINK_TIME)
            exam->shrink_seconds = option_seconds(options);
        else if (code == BUILD_TIME)
            exam->build_seconds = option_seconds(options);
        else if (code == LARGEST_SIZE)
            exam->inputs.most.size = (size_t)option_number(options, 1, CONTEST_MAX_TOTAL_SIZE);
        else if (code == LARGEST)
            exam->inputs.most.value = option_number(options, 1, CONTEST_MAX_VALUE);
        else if (code == JOBS)
            exam->jobs = (unsigned)option_number(options, 1, MAX_THREADS);
        else if (code == NO_HACKS)
            exam->inputs.has_hacks = false;
        else if (code == JSON)
            self->json = true;
        else if (code == INPUT)
            self->input = optarg;
        else
            self->save = optarg;
    }
    exam->inputs.rules = options->rules;
}

// After "--" comes a command. So does a script or a program that has arguments, or that is found on
// the PATH. A folder counts as a source here.
static bool is_a_source(const char *name, bool has_arguments) {
    if (is_script(name) && (has_arguments || !is_regular_file(name)))
        return false;
    return language_of(name) || is_folder(name);
}

static submission read_candidate(arena *memory, stress_settings *self, int argc, char **argv) {
    option_reader options = {&stress_command, table, argc, argv, .options_come_first = true};
    read_options(self, &options);
    if (optind == argc)
        usage_error(&stress_command,
                    "name what to test: enigmatic stress FILE, or FOLDER, or -- COMMAND");
    const char *name = argv[optind];
    string_list arguments = string_list_of((const char *const *)argv + optind + 1);
    bool is_after_dashes = strcmp(argv[optind - 1], "--") == 0;

    submission of = {.kind = A_COMMAND};
    if (!is_after_dashes && is_a_source(name, arguments.count > 0)) {
        of.kind = A_SOURCE;
        optind++;
        read_options(self, &options);
        if (optind < argc)
            usage_error(&stress_command,
                        "a source or a folder takes no arguments, such as \"%.200s\"",
                        argv[optind]);
        arguments.count = 0;
    } else if (!is_after_dashes && is_regular_file(name)) {
        if (base_name(name) == name && (arguments.count == 0 || !find_program(memory, name)))
            name = arena_printf(memory, "./%s", name);
        if (arguments.count == 0 && !is_script(name))
            of.kind = A_PROGRAM;
    }
    string_list_append(memory, &of.command, STRING_LIST(name));
    string_list_append(memory, &of.command, arguments);
    return of;
}

static test_input read_own_input(const char *path) {
    test_input input = {0};
    input_error fault;
    if (!test_input_read(&input, fileno(open_input(path)), &fault)) {
        print_input_error(input_name(path), &fault);
        exit(EXIT_ERROR);
    }
    return input;
}

// One for each CPU, as far as memory allows. A compiler or a checked run may take a GiB more than
// the limit.
static unsigned usual_jobs(uint64_t memory_limit) {
    uint64_t fitting = physical_memory() / (memory_limit + (UINT64_C(1) << 30));
    uint64_t jobs = MIN(enig_usable_cpus(), MIN(fitting, MAX_THREADS));
    return (unsigned)MAX(jobs, 1);
}

static monitor *progress_guard;

static void show_progress(const char *status) {
    monitor_lock(progress_guard);
    progress_show("%s", status);
    monitor_unlock(progress_guard);
}

static int run(int argc, char **argv) {
    arena memory = {0};
    stress_settings self = {
        .exam = {.inputs = {.seed = DEFAULT_SEED, .most = NO_CAPS, .has_hacks = true},
                 .limits = default_limits((double)CONTEST_SECONDS, CONTEST_MEGABYTES << 20),
                 .shrink_seconds = DEFAULT_SHRINK_SECONDS,
                 .build_seconds = DEFAULT_BUILD_SECONDS,
                 .show_progress = show_progress}};
    submission of = read_candidate(&memory, &self, argc, argv);
    if (self.input && is_capped(self.exam.inputs.most))
        usage_error(&stress_command, "--max-size and --max do not go with --input");
    if (self.json && self.save && strcmp(self.save, "-") == 0)
        usage_error(&stress_command, "--json and --save - cannot share standard output");

    test_input own_input = self.input ? read_own_input(self.input) : (test_input){0};
    self.exam.only_input = self.input ? &own_input : NULL;
    if (self.exam.jobs == 0)
        self.exam.jobs = usual_jobs(self.exam.limits.memory);
    self.exam.runner = runner_new(&memory, self.exam.jobs, program_name);
    progress_guard = monitor_new(&memory);

    const char *name = of.command.items[0];
    bool is_a_class = of.kind == A_SOURCE && is_folder(name);
    int status = is_a_class ? stress_folder(&self, name) : stress_one(&self, of);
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
    run};
