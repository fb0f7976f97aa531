// What a pasted text may mean. 1,500 is two values or one, and a number above a column is a value
// or a count. This is the one place that decides so, for the program and the page alike.
#ifndef VIEW_READINGS_H
#define VIEW_READINGS_H

#include "lib/text/number_list.h"
#include "util/short_string.h"

// A way to write numbers. All zeros is plain digits.
typedef struct {
    gap_kind grouping; // the gap that groups thousands, or GAP_NONE
    bool has_decimal_comma;
} number_style;

typedef struct {
    span text; // a part of what was pasted, from the first value on
    number_style style;
    size_t count;       // of its values
    size_t case_number; // from 1, if it is one of several cases of a contest input; else 0
} reading;

typedef struct {
    short_string fault; // why the text is no list at all; or ""
    short_string doubt; // why the user must be asked, as in "the commas may group thousands"; or ""
    bool may_be_contest_input;
    size_t count; // of the readings, even those past the capacity
} readings;

// With neither a fault nor a doubt there is one reading. The last is always every number, plainly.
readings readings_of(span text, reading *list, size_t capacity);

// Writes all its values.
void values_of_reading(reading chosen, uint64_t *values);

// "" unless the reader has met a fault.
short_string describe_list_error(const list_reader *reader);

#endif
