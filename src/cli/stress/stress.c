// enigmatic stress: find the smallest input that breaks a program.
#include "cli/stress/stress.h"

#include "cli/files.h"
#include "cli/options.h"
#include "system/system.h"

#include <errno.h>
#include <signal.h>

enum {
    SEED = FIRST_OWN_OPTION,
    TIME_LIMIT,
    MEMORY,
    SHRINK_TIME,
    BUILD_TIME,
    LARGEST_SIZE,
    LARGEST,
    INPUT,
    SAVE
};

static const struct option table[] = {
    {"seed", required_argument, NULL, SEED},
    {"time-limit", required_argument, NULL, TIME_LIMIT},
    {"memory-limit", required_argument, NULL, MEMORY},
    {"shrink-time", required_argument, NULL, SHRINK_TIME},
    {"build-time", required_argument, NULL, BUILD_TIME},
    {"max-size", required_argument, NULL, LARGEST_SIZE},
    {"max", required_argument, NULL, LARGEST},
    {"input", required_argument, NULL, INPUT},
    {"save", required_argument, NULL, SAVE},
    {"m", no_argument, NULL, OPTION_MISERE}, // a released abbreviation
    GAME_OPTIONS,
    LAST_OPTIONS};

static void read_options(stress_test *self, option_reader *options) {
    hunt *found = &self->found;
    for (int code = next_option(options); code != 0; code = next_option(options)) {
        if (code == SEED)
            found->seed = option_number(options, 0, UINT64_MAX);
        else if (code == TIME_LIMIT)
            found->program.request.seconds = option_seconds(options);
        else if (code == MEMORY)
            found->program.request.memory = option_number(options, 1, 1 << 20) << 20;
        else if (code == SHRINK_TIME)
            self->shrink_seconds = option_seconds(options);
        else if (code == BUILD_TIME)
            self->source.seconds_left = option_seconds(options);
        else if (code == LARGEST_SIZE)
            found->most.size = (size_t)option_number(options, 1, CONTEST_VALUES);
        else if (code == LARGEST)
            found->most.value = option_number(options, 1, CONTEST_MAX);
        else if (code == INPUT)
            self->input = optarg;
        else
            self->save = optarg;
    }
    found->program.rules = options->rules;
}

// After "--" comes a command. So does a script that is executable and has arguments. Options may
// follow a source, and else they are the command's own.
static void read_arguments(stress_test *self, int argc, char **argv) {
    static char *alone[2];
    option_reader options = {&stress_command, table, argc, argv, .options_come_first = true};
    read_options(self, &options);
    if (optind == argc)
        usage_error(&stress_command,
                    "name the program to test: enigmatic stress FILE, or -- COMMAND");
    self->command = argv + optind;
    char *name = argv[optind];
    if (strcmp(argv[optind - 1], "--") == 0)
        return;
    if (is_script(name) && (optind + 1 < argc || !is_regular_file(name)))
        return;
    self->source.in = language_of(name);
    if (!self->source.in) {
        if (!*find_program(name).text && is_regular_file(name))
            argv[optind] = concatenated("./", name);
        return;
    }
    self->source.source = name;
    alone[0] = name;
    self->command = alone;
    optind++;
    read_options(self, &options);
    if (optind < argc)
        usage_error(&stress_command, "a source takes no arguments, such as \"%.200s\"",
                    argv[optind]);
}

static void protect_files(const stress_test *self) {
    if (!self->save)
        return;
    for (char *const *word = self->command; *word; word++)
        refuse_to_overwrite("--save", self->save, *word, "the program under test");
    refuse_to_overwrite("--save", self->save, find_program(self->command[0]).text,
                        "the program under test");
    if (self->input)
        refuse_to_overwrite("--save", self->save, self->input, "the input");
    if (language_of(self->save))
        refuse_to_overwrite("--save", self->save, self->save, "a source file");
}

static void show_stage(size_t stage) {
    progress_show("stage %zu of %d: %s", stage + 1, PLAN_STAGES, plan_stage_name(stage));
}

static void show_shrinking(const batch *best) {
    progress_show("found a failure; shrinking: %zu cases, %zu values", best->cases,
                  batch_total(best));
}

static void stop_if_interrupted(void) {
    progress_clear();
    remove_private_folder();
    if (interruption())
        end_by_interruption();
}

// A program that fails at once may never have been reached: its runtime may be broken.
static void rule_out_our_own_trouble(stress_test *self) {
    const trial *last = self->found.latest;
    if (last->write_error)
        die("%s: cannot write: %s", self->found.program.request.input, strerror(last->write_error));
    bool has_answered =
        token_says(last->got, true) || token_says(last->got, false) || last->culprit > 0;
    bool never_answered = self->found.runs == 1 && !has_answered && !self->found.failed_checked;
    if (self->source.in && never_answered && last->verdict != PASSED &&
        !build_tools_work(&self->source)) {
        stop_if_interrupted();
        report_tool_trouble(&self->source);
    }
    if (last->start_error)
        cannot_start(self->found.program.request.command[0], last->start_error);
}

static int study_and_report(stress_test *self) {
    self->learnt = study_failure(&self->found, self->shrink_seconds, show_shrinking);
    progress_clear();
    bool saved = report_failure(self);
    int write_error = fflush(stdout) == 0 ? 0 : errno;
    if (interruption() != SIGINT) // Ctrl-C only asks for the report now
        stop_if_interrupted();
    if (write_error)
        die("cannot write the output: %s", strerror(write_error));
    return saved ? EXIT_WRONG : EXIT_TROUBLE;
}

static int run(int argc, char **argv) {
    static stress_test self;
    self.shrink_seconds = USUAL_SHRINK_SECONDS;
    self.source.seconds_left = USUAL_BUILD_SECONDS;
    self.found = (hunt){.program.request = {.seconds = CONTEST_SECONDS,
                                            .memory = CONTEST_MEGABYTES << 20,
                                            .stack = CONTEST_MEGABYTES << 20},
                        .seed = USUAL_SEED,
                        .most = NO_CAPS,
                        .on_stage = show_stage};
    read_arguments(&self, argc, argv);
    if (self.input && is_capped(self.found.most))
        usage_error(&stress_command, "--max-size and --max do not go with --input");
    protect_files(&self);
    prepare_input(&self);

    build_outcome outcome = prepare_program(&self);
    if (outcome != BUILT) {
        stop_if_interrupted();
        if (outcome == TOOL_TROUBLE)
            report_tool_trouble(&self.source);
        report_compile_error(&self.source);
        return EXIT_WRONG;
    }

    verdict first = self.input ? hunt_on_input(&self.found) : hunt_by_plan(&self.found);
    rule_out_our_own_trouble(&self);
    if (first != PASSED && first != NOT_JUDGED)
        return study_and_report(&self);
    stop_if_interrupted();
    report_pass(&self);
    return EXIT_DONE;
}

const command stress_command = {
    "stress", "find the smallest input that breaks a program",
    "Usage: enigmatic stress [OPTION...] FILE\n"
    "       enigmatic stress [OPTION...] -- COMMAND [ARGUMENT...]\n"
    "\n"
    "Builds a source in C, C++, Python, Java, JavaScript, Rust or Go as a judge does,\n"
    "or takes a program as it is. Runs it on valid contest inputs, from the smallest up\n"
    "to the limits and the hacks. The first that it fails is shrunk and diagnosed, and\n"
    "the exit status is then 1. An input that is too large to show goes to failure.in.\n"
    "The variables CC, CXX, PYTHON, JAVAC, JAVA, NODE, RUSTC and GO choose the tools.\n"
    "\n"
    "  --time-limit T    seconds of CPU time for one run (default: 2)\n"
    "  --memory-limit M  MB of resident memory (default: 256)\n"
    "  --input FILE      try only this input; - is standard input\n"
    "  --max-size N      for a brute force: at most N values in a case\n"
    "  --max V           for a brute force: values up to V\n"
    "  --seed S          which random inputs (default: 1)\n"
    "  --shrink-time T   seconds for all the shrinking (default: 5)\n"
    "  --build-time T    seconds for all the building (default: 60)\n"
    "  --save FILE       write the failing input to FILE\n",
    run};
