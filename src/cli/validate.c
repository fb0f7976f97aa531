// enigmatic validate: is this exactly contest input?
#include "testdata/validate.h"

#include "cli/files.h"
#include "cli/options.h"

#include <errno.h>

static int run(int argc, char **argv) {
    static const struct option table[] = {LAST_OPTIONS};
    option_reader options = {.of = &validate_command, .table = table, .argc = argc, .argv = argv};
    next_option(&options);
    const char *path = only_file(&options);
    FILE *file = open_input(path);
    input_fault fault;
    bool valid = validate_input(file, &fault);
    if (ferror(file))
        die("%s: cannot read: %s", input_name(path), strerror(errno));
    if (valid)
        puts("valid");
    else
        complain_of_input(input_name(path), &fault);
    return valid ? EXIT_DONE : EXIT_WRONG;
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
