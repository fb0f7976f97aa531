// Checks that an input follows the contest's format and limits exactly, as a judge's validator
// does.
#ifndef TESTDATA_VALIDATE_H
#define TESTDATA_VALIDATE_H

#include "input/location.h"

#include <stdio.h>

// If the input is invalid, this returns false and describes the first error in `error`. A read
// error looks like the end of the file, so the caller must also check ferror().
bool validate_input(FILE *file, input_error *error);

// The same for an input in memory.
bool validate_text(span text, input_error *error);

#endif
