// The command line. Every function here dies with a usage error rather than return a failure.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/console.h"
#include "lib/base/sort.h"
#include "lib/base/value_list.h"
#include "lib/game/nim.h"

#include <getopt.h>

typedef struct {
    const char *name, *summary, *help;
    int (*run)(int argc, char **argv);
} command;

extern const command solve_command, explain_command, play_command, gen_command, validate_command,
    stress_command;

// Entries for a command's table of options. next_option() handles these itself, and adds them
// to the help. A command numbers its own options from FIRST_COMMAND_OPTION.
enum { OPTION_HELP = 'h', OPTION_GAME = 256, OPTION_MISERE, FIRST_COMMAND_OPTION };
// clang-format off
#define GAME_OPTIONS {"game", required_argument, NULL, OPTION_GAME}, \
                     {"misere", no_argument, NULL, OPTION_MISERE}
#define LAST_OPTIONS {"help", no_argument, NULL, OPTION_HELP}, {NULL, 0, NULL, 0}
// clang-format on

typedef struct {
    const command *of;
    const struct option *table;
    int argc;
    char **argv;
    bool options_come_first; // stop at the first argument that is not an option
    game_rules rules;
    const char *name; // of the option that was read last
} option_reader;

// The number of the next of the command's own options, with its value in `optarg`; 0 after the
// last.
int next_option(option_reader *from);

// `optarg` as an index into `names`, which ends in NULL; as a number, such as 300000 or 3e5; or as
// a positive number of seconds.
int option_choice(const option_reader *from, const char *const *names);
uint64_t option_number(const option_reader *from, uint64_t least, uint64_t most);
double option_seconds(const option_reader *from);

// The one argument that may follow the options, or "-" if there is none.
const char *single_file_argument(const option_reader *from);

PRINTF_LIKE(2, 3) _Noreturn void usage_error(const command *of, const char *format, ...);

#endif
