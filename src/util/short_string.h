// Numbers and words as small pieces of text, which are passed by value and never freed.
#ifndef UTIL_SHORT_STRING_H
#define UTIL_SHORT_STRING_H

#include "lib/text/decimal.h"

// The longest of our own sentences lists 16 values of 20 digits.
enum { SHORT_STRING_BYTES = 640 };

typedef struct {
    char text[SHORT_STRING_BYTES];
} short_string;

#define TRUNCATION_MARK "[...]"

// The strings of a list that ends in NULL, one after another. Only a user's own text can be too
// long for a phrase, and then the phrase ends in TRUNCATION_MARK.
short_string concat_array(const char *const *parts);

// concat("row of ", format_number(4).text) is "row of 4".
#define concat(...) concat_array((const char *const[]){__VA_ARGS__, NULL})

// 1000000
static inline short_string format_number(uint64_t value) {
    short_string made;
    char *end = write_decimal(made.text, value);
    *end = '\0';
    return made;
}

// 1,000,000
static inline short_string format_with_commas(uint64_t count) {
    if (count < 1000)
        return format_number(count);
    short_string padded =
        format_number(1000 + count % 1000); // the 1 keeps the zeros that follow it
    return concat(format_with_commas(count / 1000).text, ",", padded.text + 1);
}

// The lowest `digits` bits, of at most 64.
static inline short_string format_binary(uint64_t value, unsigned digits) {
    short_string made = {""};
    for (unsigned bit = 0; bit < digits; bit++)
        made.text[digits - 1 - bit] = (value >> bit & 1) ? '1' : '0';
    return made;
}

static inline const char *plural_suffix(uint64_t count) {
    return count == 1 ? "" : "s";
}

// "1 value", "3,000 values"
static inline short_string format_count(uint64_t count, const char *noun) {
    return concat(format_with_commas(count).text, " ", noun, plural_suffix(count));
}

#endif
