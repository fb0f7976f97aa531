// The strict input format, as a judge's validator checks it.
#ifndef TESTDATA_VALIDATE_H
#define TESTDATA_VALIDATE_H

#include "input/location.h"

#include <stdio.h>

// False with the first fault. A read error looks like the end of the file, so check ferror().
bool validate_input(FILE *file, input_error *fault);

#endif
