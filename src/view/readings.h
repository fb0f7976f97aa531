// Finds out what a pasted list of numbers may mean, for both the command line and the web page.
//
// A "reading" is one interpretation of the text as an array. "1,500" has two readings: the values 1
// and 500, or the single value 1500. A number above a column of numbers may be a value or their
// count. When a text is ambiguous, the caller must ask the user instead of guessing.
#ifndef VIEW_READINGS_H
#define VIEW_READINGS_H

#include "lib/text/number_list.h"
#include "util/short_string.h"

// A format for writing numbers. The zero value means plain digits.
typedef struct {
    gap_kind thousands_separator; // GAP_NONE if digits are not grouped
    bool has_decimal_comma;
} number_format;

typedef struct {
    span text; // the part of the pasted text that holds this reading's values
    number_format format;
    char expected_bracket; // closes a bracket that was opened before `text`, or 0
    size_t count;          // the number of values
    size_t case_number;    // from 1 if this is one of several cases of a contest input, and else 0
} reading;

typedef struct {
    short_string error;     // why the text is not a list of numbers, or ""
    short_string ambiguity; // why it is ambiguous, such as "the commas may group thousands", or ""
    bool may_be_contest_input;
    size_t count; // the number of readings, including any that did not fit in the caller's list
} reading_summary;

// Writes up to `capacity` readings into `list`. Unless there is an error, the last reading is the
// plain one, in which every number is a value. Unless the text is ambiguous, that is the only
// reading.
//
// A reading that is not a valid position, because a value is a fraction or is 2^64 or more, makes
// the text ambiguous but is not listed. So an ambiguous text may have only one listed reading.
reading_summary find_readings(span text, reading *list, size_t capacity);

// `values` needs room for chosen.count values. Takes time linear in the length of chosen.text.
void values_of_reading(reading chosen, uint64_t *values);

// Returns the reader's error as a message, or "" if it has met none.
short_string describe_list_error(const list_reader *reader);

#endif
