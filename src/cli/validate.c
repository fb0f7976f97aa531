// enigmatic validate: checks that an input has exactly the contest's format and limits.
#include "testdata/validate.h"

#include "cli/files.h"
#include "cli/options.h"

#include <errno.h>

static int run_validate(int argc, char **argv) {
    static const struct option table[] = {HELP_OPTION_AND_END};
    option_reader options = {
        .command = &validate_command, .table = table, .argc = argc, .argv = argv};
    next_option(&options);
    const char *path = single_file_argument(&options);

    FILE *file = open_input(path);
    input_error error;
    bool is_valid = validate_input(file, &error);
    if (ferror(file))
        die("%s: cannot read: %s", input_name(path), strerror(errno));
    if (!is_valid) {
        print_input_error(input_name(path), &error);
        return EXIT_TEST_FAILED;
    }
    puts("valid");
    return EXIT_OK;
}

const command validate_command = {
    .name = "validate",
    .summary = "check an input's format and limits, as a judge does",
    .help = "Usage: enigmatic validate [FILE]\n"
            "\n"
            "Checks that an input is within the contest's limits and has its exact format.\n"
            "The number of cases, each n and each array must be on a line of its own. Values\n"
            "are separated by single spaces, and every line ends in LF. A number may not have\n"
            "a sign or a leading zero. With no FILE, or with -, it reads standard input.\n"
            "\n"
            "Prints \"valid\", or else reports the first error and exits with status 1.\n"
            "\n",
    .run = run_validate};
