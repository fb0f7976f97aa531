// Pasted text may be a contest's input, whose counts would pass for values. This is the one place
// that decides so, for the program and the page alike.
#ifndef TEXT_READINGS_H
#define TEXT_READINGS_H

#include "text/token.h"

typedef struct {
    size_t first;
    size_t count;
} value_range;

typedef struct {
    uint64_t *numbers; // the caller's room for one in every two bytes of the text, and one more
    size_t count;
    value_range *cases; // the caller's room for `case_capacity`; among the numbers
    size_t case_capacity;
    size_t case_count; // even those past the capacity
} contest_reading;

// Fills in the rest of `found`. False if the text can only be a list of values, or is not even
// that.
bool enig_read_as_contest_input(span text, contest_reading *found);

#endif
