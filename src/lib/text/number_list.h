// Parses a list of numbers as people type or paste it: 1 2 3, or 1,2,3, or [1, 2, 3]. Here a comma
// or a space always separates two numbers. view/readings.h decides whether a comma or a space may
// instead be a thousands separator.
#ifndef LIB_TEXT_NUMBER_LIST_H
#define LIB_TEXT_NUMBER_LIST_H

#include "lib/text/token.h"

// A gap is the punctuation between two numbers.
typedef enum {
    GAP_NONE,         // there is no earlier number
    GAP_COMMA,        // one comma and nothing else
    GAP_SPACE,        // one ASCII space
    GAP_NO_BREAK,     // one no-break space, U+00A0
    GAP_NARROW,       // one narrow no-break space, U+202F, or one thin space, U+2009
    GAP_CELL,         // includes a tab or a semicolon, as between the cells of a spreadsheet
    GAP_LINE,         // includes a line end, and no comma
    GAP_WRAPPED_LINE, // includes a line end and a comma
    GAP_OTHER
} gap_kind;

typedef struct {
    span digits;
    uint64_t value;
    gap_kind gap; // the gap before this number
} listed_number;

typedef struct {
    span text;
    size_t offset;             // of the next byte to read
    size_t last_number_offset; // where the latest number starts
    size_t count;              // how many numbers have been read
    char expected_bracket;     // the closing bracket that must still come, or 0
    bool is_bracketed;         // the text starts with a bracket
    bool is_prefix;            // the text is only the start of a list

    // An error message is `bad_token` in quotes, followed by `error`.
    const char *error; // NULL if there is no error
    span bad_token;
} list_reader;

list_reader enig_list_open(span text);

// Opens the start of a list whose remainder has not arrived yet. The reader reports an error only
// if the list is invalid whatever follows.
list_reader enig_list_open_prefix(span text);

// Returns false at the end of the list, or on an error, which sets self->error.
bool enig_list_next(list_reader *self, listed_number *number);

// Reads to the end of the list, and stores the first `capacity` numbers.
void enig_list_read_all(list_reader *self, uint64_t *values, size_t capacity);

// Returns true if the number has a leading zero, like the second number of 1,050.
static inline bool has_leading_zero(listed_number number) {
    return number.digits.length > 1 && number.digits.text[0] == '0';
}

// Returns the text without a byte-order mark, and without white space at either end.
span enig_trim(span text);

#endif
