// The package's input validator: `enigmatic validate`, with the exit statuses that judges expect.
#include "testdata/validate.h"

#include <inttypes.h>

enum { VALID = 42, INVALID = 43 };

int main(void) {
    input_error fault;
    if (validate_input(stdin, &fault))
        return VALID;
    fprintf(stderr, "%" PRIu64 ":%" PRIu64 ": %s\n", fault.at.line, fault.at.column, fault.what);
    return INVALID;
}
