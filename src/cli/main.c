#include "cli/options.h"
#include "lib/base/cpu.h"
#include "os/os.h"
#include "tester/tester.h"

#include <stdlib.h>
#include <string.h>

static const command *const commands[] = {&solve_command, &explain_command,  &play_command,
                                          &gen_command,   &validate_command, &stress_command};

static int show_help(void) {
    puts("Usage: enigmatic [COMMAND] [OPTION...] [ARGUMENT...]\n"
         "\n"
         "Solves the Enigmatic game (Codeforces gym 105805 F) and the staircase game.\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-10s%s\n", commands[i]->name, commands[i]->summary);
    puts("\n"
         "  enigmatic < input.txt\n"
         "  enigmatic explain 3 5 5 8\n"
         "  enigmatic stress F.cpp\n"
         "\n"
         "\"enigmatic COMMAND --help\" lists a command's options; --version shows the version.");
    return EXIT_OK;
}

// The library ignores a name that it does not know, which would hide a typing slip.
static void check_cpu_cap(void) {
    const char *cap = getenv("ENIGMATIC_CPU");
    bool known = !cap || !*cap;
    for (size_t i = 0; !known && i < CPU_PATH_COUNT; i++)
        known = strcmp(cap, enig_cpu_names[i]) == 0;
    if (!known)
        die("ENIGMATIC_CPU is \"%.40s\", but it takes plain, portable, avx2 or avx512", cap);
}

static int dispatch(int argc, char **argv) {
    const char *first = argc > 1 ? argv[1] : "";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0)
        return show_help();
    if (strcmp(first, "--version") == 0) {
        printf("enigmatic %s (%s)\n", enig_version(), enig_cpu_names[enig_cpu_path()]);
        return EXIT_OK;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(first, commands[i]->name) == 0)
            return commands[i]->run(argc - 1, argv + 1);
    return solve_command.run(argc, argv);
}

int main(int argc, char **argv) {
    supervise_if_asked(argc, argv);
    os_init();
    program_name = argv[0];
    static char message[BUFSIZ]; // so that the messages of a pipeline do not mix
    setvbuf(stderr, message, _IOLBF, sizeof message);
    check_cpu_cap();
    int status = dispatch(argc, argv);
    flush_output();
    return status;
}
