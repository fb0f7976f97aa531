// The package's input validator. It makes the same checks as `enigmatic validate`, and exits with
// the statuses that the ICPC package format requires.
#include "testdata/validate.h"

#include <inttypes.h>

enum { EXIT_VALID = 42, EXIT_INVALID = 43 };

int main(void) {
    input_error error;
    if (validate_input(stdin, &error))
        return EXIT_VALID;
    fprintf(stderr, "%" PRIu64 ":%" PRIu64 ": %s\n", error.location.line, error.location.column,
            error.message);
    return EXIT_INVALID;
}
