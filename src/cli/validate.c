// enigmatic validate: is this exactly contest input?
#include "testdata/validate.h"

#include "cli/files.h"
#include "cli/options.h"

#include <errno.h>

static int run(int argc, char **argv) {
    static const struct option table[] = {LAST_OPTIONS};
    option_reader options = {
        .command = &validate_command, .table = table, .argc = argc, .argv = argv};
    next_option(&options);
    const char *path = single_file_argument(&options);
    FILE *file = open_input(path);
    input_error fault;
    bool valid = validate_input(file, &fault);
    if (ferror(file))
        die("%s: cannot read: %s", input_name(path), strerror(errno));
    if (valid)
        puts("valid");
    else
        print_input_error(input_name(path), &fault);
    return valid ? EXIT_OK : EXIT_TEST_FAILED;
}

const command validate_command = {
    "validate", "check an input strictly, as a judge does",
    "Usage: enigmatic validate [FILE]\n"
    "\n"
    "Checks the contest's limits and exact layout: t, each n and each array on a line\n"
    "of its own, single spaces, LF line ends, no sign and no leading zero. It names\n"
    "the first fault, and then exits with status 1.\n"
    "\n",
    run};
