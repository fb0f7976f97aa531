// Line and column numbers for error messages, counted as a text editor counts them. LF, CRLF and CR
// each end a line, and a column is one UTF-8 character.
#ifndef INPUT_LOCATION_H
#define INPUT_LOCATION_H

#include "lib/text/token.h"

typedef struct {
    uint64_t line;
    uint64_t column;
    bool after_cr; // The previous byte was a CR, so an LF here does not end another line.
} text_location;

#define START_OF_TEXT ((text_location){.line = 1, .column = 1, .after_cr = false})

// Moves `location` from the start of `text` to its end.
void location_advance(text_location *location, span text);

// An error in an input file.
typedef struct {
    text_location location; // The line is 0 if the error has no location.
    uint64_t case_number;   // 0 if the error is outside any case
    char message[256];
} input_error;

#endif
