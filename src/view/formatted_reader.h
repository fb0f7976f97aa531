// Reads a list of numbers on the assumption that they are written in one format, such as with
// commas between thousands. It also records the evidence for and against that format, which
// readings.c weighs.
//
// Here a "number" is a run of digits, and a "value" is one or more numbers joined by the format's
// separators. With commas between thousands, "1,500" is two numbers and one value.
#ifndef VIEW_FORMATTED_READER_H
#define VIEW_FORMATTED_READER_H

#include "view/readings.h"

// A copy of a reader is independent of the original, so a copy can look ahead.
typedef struct {
    list_reader list;
    number_format format;
    listed_number next; // one number of lookahead
    bool has_next;
    // The numbers before this index have already been tried as digit groups, and are not tried
    // again.
    size_t ungrouped_until;

    // These fields describe the text that has been read so far.
    size_t value_count;
    bool has_joined_numbers;           // some value was made of several numbers
    bool has_zero_padded_group;        // a joined number had a leading zero, as in 1,050
    bool has_fraction;                 // some value was not a whole number
    bool has_separator_between_values; // the format's own separator also stood between two values
    bool looks_like_spreadsheet;       // only line ends, tabs and semicolons stood between values
    span too_large;                    // the first value of 2^64 or more, or an empty span
} formatted_reader;

typedef struct {
    uint64_t value;
    bool starts_line;
    bool ends_line;
} formatted_value;

formatted_reader formatted_reader_open(span text, number_format format);

// Returns false at the end of the list, or when self->list has met an error.
bool formatted_reader_next(formatted_reader *self, formatted_value *result);

// Returns true if another number follows, directly after a gap of this kind and without a sign.
bool formatted_reader_next_follows_gap(const formatted_reader *self, gap_kind gap);

#endif
