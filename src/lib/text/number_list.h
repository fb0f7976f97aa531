// The numbers of a list as people type or paste it: 1 2 3, or 1,2,3, or [1, 2, 3]. Here a comma or
// a space always parts two numbers. view/readings.h says when they may mean something else.
#ifndef LIB_TEXT_NUMBER_LIST_H
#define LIB_TEXT_NUMBER_LIST_H

#include "lib/text/token.h"

// What stands between two numbers.
typedef enum {
    GAP_NONE,         // it is the first number
    GAP_COMMA,        // one comma, and nothing else
    GAP_SPACE,        // one plain space
    GAP_NO_BREAK,     // one no-break space
    GAP_NARROW,       // one narrow or thin space, which serves only to group digits
    GAP_CELL,         // a tab or a semicolon, as between the cells of a spreadsheet
    GAP_LINE,         // a line end, with no comma
    GAP_WRAPPED_LINE, // a line end, with one
    GAP_OTHER
} gap_kind;

typedef struct {
    span digits;
    uint64_t value;
    gap_kind gap; // before it
} listed_number;

typedef struct {
    span text;
    size_t at;
    size_t last_start; // of the latest number
    size_t count;      // of the numbers so far
    char closer;       // the bracket that is still to come, or 0
    bool is_bracketed; // the text starts with a bracket
    bool is_partial;   // more text is to come

    const char *problem; // NULL, or a phrase to follow the quoted culprit
    span bad_token;
} list_reader;

list_reader enig_list_open(span text);

// For the start of a list whose rest has yet to come. It finds only faults that no rest could mend.
list_reader enig_list_open_start(span text);

// False at the end of the list, or with self->problem set.
bool enig_list_next(list_reader *self, listed_number *next);

// Reads to the end, and writes the first `capacity` numbers.
void enig_list_read_all(list_reader *self, uint64_t *values, size_t capacity);

// Is it like the 000 of 1,000? Nobody writes a number of its own so.
static inline bool is_padded(listed_number number) {
    return number.digits.length > 1 && number.digits.text[0] == '0';
}

// Without a byte-order mark, or separators at either end.
span enig_trimmed(span text);

#endif
