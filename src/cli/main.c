// The entry point of the `enigmatic` program. It picks the command that the first argument names.
#include "cli/options.h"
#include "lib/base/cpu.h"
#include "os/os.h"
#include "tester/tester.h"

#include <stdlib.h>
#include <string.h>

static const command *const commands[] = {&solve_command, &explain_command,  &play_command,
                                          &gen_command,   &validate_command, &stress_command};

static void print_help(void) {
    puts("Usage: enigmatic [COMMAND] [OPTION...] [ARGUMENT...]\n"
         "\n"
         "Solves the Enigmatic game (Codeforces gym 105805 F) and the staircase game.\n"
         "\n"
         "Commands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-10s%s\n", commands[i]->name, commands[i]->summary);
    puts("\n"
         "Examples:\n"
         "  enigmatic < input.txt\n"
         "  enigmatic explain 3 5 5 8\n"
         "  enigmatic stress F.cpp\n"
         "\n"
         "\"enigmatic COMMAND --help\" lists the options of a command.\n"
         "\"enigmatic --version\" shows the version and the code path in use.");
}

// The library ignores a value of ENIGMATIC_CPU that it does not know, which would hide a typo.
static void check_cpu_variable(void) {
    const char *value = getenv("ENIGMATIC_CPU");
    if (!value || !*value)
        return;
    for (size_t i = 0; i < CPU_PATH_COUNT; i++)
        if (strcmp(value, enig_cpu_names[i]) == 0)
            return;
    die("ENIGMATIC_CPU is \"%.40s\", but it must be plain, portable, avx2 or avx512", value);
}

static int dispatch(int argc, char **argv) {
    const char *first_argument = argc > 1 ? argv[1] : "";
    if (strcmp(first_argument, "--help") == 0 || strcmp(first_argument, "-h") == 0) {
        print_help();
        return EXIT_OK;
    }
    if (strcmp(first_argument, "--version") == 0) {
        printf("enigmatic %s (%s)\n", enig_version(), enig_cpu_names[enig_cpu_path()]);
        return EXIT_OK;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(first_argument, commands[i]->name) == 0)
            return commands[i]->run(argc - 1, argv + 1);
    return solve_command.run(argc, argv);
}

int main(int argc, char **argv) {
    supervise_if_asked(argc, argv);
    os_init();
    program_name = argv[0];

    // With line buffering, each message is one write(), so the messages of two processes in a
    // pipeline do not interleave.
    static char stderr_buffer[BUFSIZ];
    setvbuf(stderr, stderr_buffer, _IOLBF, sizeof stderr_buffer);

    check_cpu_variable();
    int status = dispatch(argc, argv);
    flush_output();
    return status;
}
