// Reads a command's options with getopt_long(). No function here returns a failure: on bad usage it
// prints an error and exits with status 2.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/console.h"
#include "lib/base/sort.h"
#include "lib/base/value_list.h"
#include "lib/game/nim.h"
#include "util/arena.h"

#include <getopt.h>

typedef struct {
    const char *name;
    const char *summary; // one line for "enigmatic --help"
    const char *help;    // next_option() appends the options that commands share
    int (*run)(int argc, char **argv);
} command;

extern const command solve_command, explain_command, play_command, gen_command, validate_command,
    stress_command;

// These are the entries that commands share in their option tables. next_option() handles them
// itself. A command numbers its own options from FIRST_COMMAND_OPTION.
enum { OPTION_HELP = 'h', OPTION_GAME = 256, OPTION_MISERE, FIRST_COMMAND_OPTION };
// clang-format off
#define GAME_OPTIONS {"game", required_argument, NULL, OPTION_GAME}, \
                     {"misere", no_argument, NULL, OPTION_MISERE}
#define HELP_OPTION_AND_END {"help", no_argument, NULL, OPTION_HELP}, {NULL, 0, NULL, 0}
// clang-format on

typedef struct {
    // The caller sets these fields.
    const command *command;
    const struct option *table;
    int argc;
    char **argv;

    // Set this if the operands may be another program's command line, as in
    // "stress python3 -u F.py --seed 3". After the first operand, only the exact long name of an
    // option in `table` is then read as an option, and every other argument is an operand.
    bool keeps_unknown_options;
    arena *memory; // holds `operands`; needed only with keeps_unknown_options

    // next_option() sets these fields.
    game_rules rules;        // from --game and --misere
    const char *option_name; // the long name of the latest option, without its hyphens

    // With keeps_unknown_options, next_option() also sets these fields. Without it, the operands
    // are argv[optind] onwards.
    string_list operands;                 // in their order, without the first "--"
    size_t operands_before_double_hyphen; // equals operands.count if there is no "--"
    bool has_double_hyphen;               // whether "--" has been read
} option_reader;

// Returns the code of the command's next option, and leaves the option's value in `optarg`. Returns
// 0 when no option is left.
int next_option(option_reader *reader);

// ---- The value of the latest option

// Returns the value's index in `choices`, which ends in NULL.
int option_choice(const option_reader *reader, const char *const *choices);

// Accepts a whole number, such as 300000 or 3e5.
uint64_t option_number(const option_reader *reader, uint64_t min, uint64_t max);

// Accepts a positive number, such as 0.5.
double option_seconds(const option_reader *reader);

// Accepts "-" and any file name that does not look like an option. In "--save --json", the user has
// forgotten the file name, and does not want a file called --json.
const char *option_file_name(const option_reader *reader);

// Reports that the option's file name is missing, and exits. In case the value really is a file's
// name, the message suggests putting ./ before it.
_Noreturn void missing_file_name_error(const option_reader *reader);

// ---- After the options

// Returns the only operand, or "-" if there is none.
const char *single_file_argument(const option_reader *reader);

// Prints the message with a pointer to the command's --help, and exits.
PRINTF_LIKE(2, 3) _Noreturn void usage_error(const command *subcommand, const char *format, ...);

#endif
