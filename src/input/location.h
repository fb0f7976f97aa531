// Lines and columns, as an editor counts them: LF, CRLF and CR each end a line, and a column is a
// character.
#ifndef INPUT_LOCATION_H
#define INPUT_LOCATION_H

#include "lib/text/token.h"

typedef struct {
    uint64_t line, column;
    bool after_cr;
} text_location;

#define START_OF_TEXT ((text_location){1, 1, false})

void location_advance(text_location *at, span passed);

// A fault in an input, and where it is. A line of 0 means no place; a case of 0, no case.
typedef struct {
    text_location at;
    uint64_t case_number;
    char what[256];
} input_error;

#endif
